import { FACINGS, side, type Condition, type Facing, type Point, type Segment } from "../../rules/index.ts";
import { along, COLOURS, dashes, fill, lengthOf, stroke } from "./ink.ts";

/** Each facing's condition. A vehicle that has none, or whose damage is secret, has a plain outline. */
export type Facings = Partial<Record<Facing, Condition>>;

/** Draws a hull about the origin at rotation 0. Turning the token then only has to turn the drawing. */
export function drawMarker(
  graphics: PIXI.Graphics,
  size: { width: number; height: number },
  facings: Facings,
  gridSize: number,
): void {
  const hull = { x: 0, y: 0, width: size.width, length: size.height, rotation: 0 };
  const pen = Math.min(gridSize, size.width, size.height) / 40;
  for (const facing of FACINGS) drawSide(graphics, side(hull, facing), facings[facing], pen);

  const front = side(hull, "front");
  const half = (9 * pen) / size.width;
  const nose = [along(front, 0.5 - half, 4 * pen), along(front, 0.5, 14 * pen), along(front, 0.5 + half, 4 * pen)];
  stroke(graphics, [[...nose, nose[0]!]], COLOURS.plain, pen * 1.2);
  fill(graphics, nose, COLOURS.plain);
}

/** Whole, dashed or jagged, so that colour is never the only sign. */
function drawSide(graphics: PIXI.Graphics, edge: Segment, condition: Condition | undefined, pen: number): void {
  if (condition === "major") stroke(graphics, [zigzag(edge, 7 * pen)], COLOURS.major, pen * 3);
  else if (condition === "minor") stroke(graphics, dashes(edge, 20 * pen), COLOURS.minor, pen * 3.6);
  else stroke(graphics, [[edge.a, edge.b]], condition ? COLOURS.good : COLOURS.plain, pen * 1.6);
}

function zigzag(edge: Segment, tooth: number): Point[] {
  const steps = 2 * Math.max(2, Math.round(lengthOf(edge) / tooth / 2));
  return Array.from({ length: steps + 1 }, (_, step) => along(edge, step / steps, step % 2 ? -tooth : 0));
}
