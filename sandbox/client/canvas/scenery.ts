import type { Container, Graphics, Texture } from "pixi.js";
import { outline } from "../documents/region.ts";
import type { Scene, Wall } from "../documents/scene.ts";
import { busy, game } from "../state.ts";

const textures = new Map<string, Promise<Texture | null>>();

async function load(src: string): Promise<Texture | null> {
  const image = Object.assign(new Image(), { src });
  try {
    await image.decode();
  } catch {
    console.error(`The image ${src} could not be loaded.`);
    return null;
  }
  return PIXI.Texture.from(image, { mipmap: PIXI.MIPMAP_MODES.ON });
}

export function loadTexture(src: string): Promise<Texture | null> {
  const texture = textures.get(src) ?? load(src);
  textures.set(src, texture);
  return busy(texture);
}

/** The background and square grid. */
export async function drawGround(scene: Scene): Promise<Container[]> {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const { grid, background } = scene;
  const map = background.src && (await loadTexture(background.src));
  const pictures = map ? [Object.assign(new PIXI.Sprite(map), { x, y, width, height })] : [];
  const lines = new PIXI.Graphics().lineStyle({ width: 1, color: grid.color, alpha: grid.alpha, native: true });
  for (let at = 0; grid.isSquare && at <= Math.max(width, height); at += grid.size) {
    if (at <= width) lines.moveTo(x + at, y).lineTo(x + at, y + height);
    if (at <= height) lines.moveTo(x, y + at).lineTo(x + width, y + at);
  }
  return [new PIXI.Graphics().beginFill(scene.backgroundColor).drawRect(x, y, width, height), ...pictures, lines];
}

function wallColor({ door, ds, sight }: Wall): string {
  if (door) return ds === 1 ? "#66cc66" : "#6666ee";
  return sight === 10 ? "#81b90c" : sight ? "#ffffbb" : "#77e7e8";
}

/** Regions, and for a GM the walls: faint, unless their tool is in hand. */
export function drawMarks(marks: Graphics, scene: Scene, tool: string): void {
  marks.clear();
  for (const { shapes, color, visibility } of scene.regions) {
    if (visibility !== 2 && !(game.user.isGM && (visibility === 1 || tool === "regions"))) continue;
    for (const shape of shapes)
      marks.lineStyle(2, color, 0.5).beginFill(color, 0.15).drawShape(outline(shape)).endFill();
  }
  if (!game.user.isGM) return;
  for (const wall of scene.walls) {
    const [ax, ay, bx, by] = wall.c;
    marks
      .lineStyle(tool === "walls" ? 6 : 3, wallColor(wall), tool === "walls" ? 1 : 0.45)
      .moveTo(ax, ay)
      .lineTo(bx, by);
  }
}
