import { hullOf, shapeOf } from "../../battlefield/shapes.ts";
import { armsOf } from "../../combat/arms.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, fieldOfFireOutline, side, type Facing, type Point, type Shape } from "../../rules/index.ts";
import { along, fill, stroke } from "./ink.ts";
import { rangeText, type TokenShooter } from "./shooters.ts";
import type { Sketch } from "./sketch.ts";

/** None is a colour that marks damage or a hit. */
const FIELD_COLOURS = [0x8fbcff, 0xe3a2ff, 0xffb27a, 0x8fe8d4, 0xff9fc4, 0xdfe98a];

/** A Field of Fire, out to some reach. */
interface Field {
  areas: Point[][];
  /** The edges at that reach, and those that run out to it from the hull. */
  rims: Point[][];
  flanks: Point[][];
}

/** Outlines where each arm can reach (B4, B5). Arms that reach alike share an outline. */
export function drawFields(sketch: Sketch, shooters: TokenShooter[]): void {
  const groups = new Map<string, TokenShooter[]>();
  // Everybody can punch or charge, so those are drawn only when there is no weapon to draw.
  const weapons = shooters.filter(({ arm }) => arm.item);
  for (const shooter of weapons.length > 0 ? weapons : shooters) {
    const key = [shooter.token.id, shooter.arm.range, ...facingsOf(shooter)].join();
    groups.set(key, [...(groups.get(key) ?? []), shooter]);
  }
  // One field is tinted throughout. Where there are several, turrets are not, or they would tint the whole map.
  for (const group of groups.values()) {
    const isTurret = facingsOf(group[0]!).length === FACINGS.length;
    const tint = groups.size === 1 ? (isTurret ? 0.07 : 0.14) : isTurret ? 0 : 0.08;
    drawField(sketch, group, colourOf(group[0]!), tint);
  }
}

/** An arm keeps its colour when it is drawn alone. A character's start halfway along, to differ from their vehicle's. */
function colourOf({ actor, arm }: TokenShooter): number {
  const first = modelOf(actor)?.isVehicle ? 0 : FIELD_COLOURS.length / 2;
  return FIELD_COLOURS[(first + armsOf(actor).findIndex(({ id }) => id === arm.id)) % FIELD_COLOURS.length]!;
}

function facingsOf({ token, arm }: TokenShooter): Facing[] {
  return FACINGS.filter((facing) => "radius" in shapeOf(token) || arm.facings.includes(facing));
}

function drawField(sketch: Sketch, group: TokenShooter[], colour: number, tint: number): void {
  const { token, arm } = group[0]!;
  const { graphics, pixel } = sketch;
  const { size, distance } = token.parent!.grid;
  const { sceneRect } = canvas.dimensions!;
  const [shape, facings] = [shapeOf(token), facingsOf(group[0]!)];
  if (facings.length === 0) return;

  const reach = arm.range === null ? Infinity : (arm.range * size) / distance;
  const acrossScene = Math.hypot(sceneRect.width, sceneRect.height);
  const { areas, rims, flanks } = fieldOf(shape, facings, Math.min(reach, acrossScene));
  const isEndless = reach > acrossScene;
  if (tint > 0 && (flanks.length > 0 || !isEndless)) for (const area of areas) fill(graphics, area, colour, tint);
  stroke(graphics, [...flanks, ...(isEndless ? [] : rims)], colour, 2 * pixel);

  // A field that ends nowhere on the scene has arrows that point out of it, and is named under the lowest of them.
  const edges = facings.map((facing) => side(hullOf(token), facing));
  const arrows = edges.map((edge) => chevron(along(edge, 0.5), along(edge, 0.5, size / 2 + 20 * pixel), 8 * pixel));
  const spots = rims.flatMap(middleFirst).filter(({ x, y }) => sceneRect.contains(x, y));
  if (spots.length === 0) stroke(graphics, arrows, colour, 3 * pixel);

  const names = [...new Set(group.map((each) => each.arm.name))].join(", ");
  const words = t("Canvas.field", { names, range: rangeText(arm, token) });
  const open = openGround(spots, pixel);
  const lowest = (spots.length > 0 ? spots : arrows.flat()).reduce((a, b) => (b.y > a.y ? b : a));
  sketch.label(words, open ?? { x: lowest.x, y: lowest.y + 8 * pixel }, colour, open ? 0 : 1);
}

/** The first spot where a label would be whole on the scene, and clear of the tokens that the user can see. */
function openGround(spots: Point[], pixel: number): Point | undefined {
  if (spots.length === 0) return undefined;
  const [across, down] = [90 * pixel, 25 * pixel];
  const room = canvas.dimensions!.sceneRect.clone().pad(-across, -down);
  const seen = canvas.tokens!.placeables.filter(({ visible }) => visible);
  const taken = seen.map(({ document }) => {
    const [{ x, y }, { width, height }] = [document.getCenterPoint(), document.getSize()];
    return new PIXI.Rectangle(x, y, 0, 0).pad(Math.max(width, height) / 2).pad(across, down);
  });
  return spots.find(({ x, y }) => room.contains(x, y) && !taken.some((area) => area.contains(x, y)));
}

function fieldOf(shape: Shape, facings: Facing[], reach: number): Field {
  if (facings.length === FACINGS.length) {
    const area = fieldOfFireOutline(shape, null, reach);
    return { areas: [area], rims: [[...area, area[0]!]], flanks: [] };
  }
  const areas = facings.map((facing) => fieldOfFireOutline(shape, facing, reach));
  const bears = (index: number): boolean => facings.includes(FACINGS.at(index % FACINGS.length)!);
  const flanks = areas.flatMap((area, at) => {
    const index = FACINGS.indexOf(facings[at]!);
    return [...(bears(index - 1) ? [] : [area.slice(0, 2)]), ...(bears(index + 1) ? [] : [area.slice(-2)])];
  });
  return { areas, rims: areas.map((area) => area.slice(1, -1)), flanks };
}

/** A rim's points, from its middle to its ends. */
function middleFirst(rim: Point[]): Point[] {
  const offCentre = (point: Point): number => Math.abs(rim.indexOf(point) - rim.length / 2);
  return rim.toSorted((a, b) => offCentre(a) - offCentre(b));
}

function chevron(from: Point, tip: Point, size: number): Point[] {
  const back = { a: tip, b: from };
  const fraction = size / Math.hypot(tip.x - from.x, tip.y - from.y);
  return [along(back, fraction, size), tip, along(back, fraction, -size)];
}
