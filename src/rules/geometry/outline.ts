import { checkLength } from "../checks.ts";
import { FACINGS, side } from "./facing.ts";
import type { Facing } from "./facing.ts";
import { checkShape, isCircle } from "./shapes.ts";
import type { Hull, Point, Shape } from "./shapes.ts";

/** Degrees between the points of a drawn arc. */
const ARC_STEP = 5;

/** The polygon that B3 and B4 allow: one facing's wedge within `reach` pixels of the hull, or all round for null. */
export function fieldOfFireOutline(shape: Shape, facing: Facing | null, reach: number): Point[] {
  checkShape("shape", shape);
  checkLength("reach", reach);
  if (isCircle(shape)) return arc(shape, shape.radius + reach, 0, 360 - ARC_STEP);
  // Each wedge ends on the point where the next begins.
  if (facing === null) return FACINGS.flatMap((each) => farEdge(shape, each, reach).slice(1));
  const { a, b } = side(shape, facing);
  return [a, ...farEdge(shape, facing, reach), b];
}

/** A wedge's far edge runs level with its side, and curves 45 degrees around each corner. */
function farEdge(hull: Hull, facing: Facing, reach: number): Point[] {
  const { a, b } = side(hull, facing);
  const outward = hull.rotation + 90 * (FACINGS.indexOf(facing) + 1);
  return [...arc(a, reach, outward - 45, 45), ...arc(b, reach, outward, 45)];
}

/** Degrees run clockwise from the screen's right. */
function arc(centre: Point, radius: number, from: number, sweep: number): Point[] {
  return Array.from({ length: sweep / ARC_STEP + 1 }, (_, step) => {
    const radians = ((from + step * ARC_STEP) * Math.PI) / 180;
    return { x: centre.x + radius * Math.cos(radians), y: centre.y + radius * Math.sin(radians) };
  });
}
