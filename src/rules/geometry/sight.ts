import { checkShape, corners, isCircle } from "./shapes.ts";
import type { Point, Shape } from "./shapes.ts";

/** Pixels inside the outline: enough that a point stays on its own side of a wall once both are rounded. */
const INSET = 2;

/** B6: where Line of Sight may end. The centre comes first, then four points just inside the outline. */
export function sightPoints(shape: Shape): Point[] {
  checkShape("shape", shape);
  const { x, y } = shape;
  if (isCircle(shape)) {
    const reach = inset(shape.radius * 2) / 2;
    return [
      { x, y },
      { x, y: y + reach },
      { x: x - reach, y },
      { x, y: y - reach },
      { x: x + reach, y },
    ];
  }
  return [{ x, y }, ...corners({ ...shape, width: inset(shape.width), length: inset(shape.length) })];
}

function inset(span: number): number {
  return Math.max(0, span - 2 * INSET);
}
