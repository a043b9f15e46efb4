import { checkFinite, checkLength, checkObject, checkPositive } from "../checks.ts";
import { checkPoint, checkShape, corners, distance, isCircle, segmentAsHull, TOLERANCE, toOffset } from "./shapes.ts";
import type { Hull, Point, Segment, Shape } from "./shapes.ts";

/** The outline counts as inside. */
export function contains(shape: Shape, point: Point): boolean {
  checkShape("shape", shape);
  checkPoint("point", point);
  return gapToPoint(shape, point) <= TOLERANCE;
}

/** The shortest way between two shapes, in pixels: 0 when they touch or overlap. */
export function gap(a: Shape, b: Shape): number {
  checkShape("a", a);
  checkShape("b", b);
  if (isCircle(a)) return Math.max(0, gapToPoint(b, a) - a.radius);
  if (isCircle(b)) return Math.max(0, gapToPoint(a, b) - b.radius);
  if (!liesBeyondASide(a, b) && !liesBeyondASide(b, a)) return 0;
  return Math.min(
    ...corners(a).map((corner) => gapToPoint(b, corner)),
    ...corners(b).map((corner) => gapToPoint(a, corner)),
  );
}

export function gapToSegment(shape: Shape, segment: Segment): number {
  checkShape("shape", shape);
  checkObject("segment", segment);
  checkPoint("segment.a", segment.a);
  checkPoint("segment.b", segment.b);
  return gap(shape, segmentAsHull(segment));
}

/** B4: the range in scene units, never rounded. `rise` is the difference in elevation, in scene units too. */
export function rangeBetween(a: Shape, b: Shape, scale: { pixelsPerUnit: number; rise?: number }): number {
  const { pixelsPerUnit, rise = 0 } = scale;
  checkPositive("pixelsPerUnit", pixelsPerUnit);
  checkFinite("rise", rise);
  return Math.hypot(gap(a, b) / pixelsPerUnit, rise);
}

/** B4: exactly the weapon's range is in range, and a weapon with none is unlimited. */
export function inRange(measured: number, range: number | null): boolean {
  checkLength("distance", measured);
  if (range === null) return true;
  checkLength("range", range);
  return measured <= range + TOLERANCE;
}

function gapToPoint(shape: Shape, point: Point): number {
  if (isCircle(shape)) return Math.max(0, distance(shape, point) - shape.radius);
  const { ahead, right } = toOffset(shape, point);
  return Math.hypot(Math.max(0, Math.abs(ahead) - shape.length / 2), Math.max(0, Math.abs(right) - shape.width / 2));
}

/** Two rectangles are apart exactly when one lies wholly beyond the line of a side of the other. */
function liesBeyondASide(hull: Hull, other: Hull): boolean {
  const offsets = corners(other).map((corner) => toOffset(hull, corner));
  return [1, -1].some(
    (sign) =>
      offsets.every(({ ahead }) => sign * ahead > hull.length / 2) ||
      offsets.every(({ right }) => sign * right > hull.width / 2),
  );
}
