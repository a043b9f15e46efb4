import { idOf } from "./sources.ts";

/** Pixels to a grid space. */
export const GRID = 100;

type Point = [number, number];
/** A box is x, y, width and height; a ring is x, y and radius. All are in grid spaces. */
type Area = { box: [number, number, number, number] } | { ring: [number, number, number] };

export type WallSource = (Area | { line: Point[] }) & { name: string; material: number; low?: boolean };
export type CoverSource = Area & { name: string; cover: number };

/** Foundry's wall restrictions. A ring of limited walls shows players the roof, and hides what is behind it. */
const OPEN = 0;
const LIMITED = 10;
const SOLID = 20;
const RING_SIDES = 8;
/** Foundry's Region visibility: players must see where the Cover is. */
const ALWAYS_VISIBLE = 2;

function cornersOf(area: Area): Point[] {
  if ("box" in area) {
    const [x, y, width, height] = area.box;
    return [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
  }
  const [x, y, radius] = area.ring;
  return Array.from({ length: RING_SIDES }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / RING_SIDES;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function pixels(points: Point[]): number[] {
  return points.flat().map((spaces) => Math.round(spaces * GRID));
}

/** Every wall stops movement. A low one can be seen and fired over. */
export function wallsOf(source: WallSource): object[] {
  const points = "line" in source ? source.line : cornersOf(source);
  const path = "line" in source ? points : [...points, ...points.slice(0, 1)];
  const sense = source.low ? OPEN : LIMITED;
  return path.slice(1).map((_, side) => ({
    _id: idOf("wall", source.name, side),
    c: pixels(path.slice(side, side + 2)),
    move: SOLID,
    sight: sense,
    light: sense,
    sound: sense,
    flags: { "hull-down": { material: source.material } },
  }));
}

export function regionOf(source: CoverSource): object {
  const { name, cover } = source;
  return {
    _id: idOf("region", name),
    name: `${name} (Cover ${cover})`,
    color: "#7fb069",
    visibility: ALWAYS_VISIBLE,
    shapes: [{ type: "polygon", points: pixels(cornersOf(source)), hole: false }],
    behaviors: [{ _id: idOf("cover", name), name: "Cover", type: "hull-down.cover", system: { cover } }],
  };
}
