import { checkChoice, checkList } from "../checks.ts";
import { checkHull, checkPoint, corners, TOLERANCE, toOffset } from "./shapes.ts";
import type { Hull, Point, Segment } from "./shapes.ts";

/** Clockwise from the nose. */
export const FACINGS = ["front", "right", "rear", "left"] as const;
export type Facing = (typeof FACINGS)[number];

/** B2, B3: the side whose line the point lies furthest beyond. Ties go front, rear, right, left. */
export function facingToward(hull: Hull, point: Point): Facing {
  checkHull("hull", hull);
  checkPoint("point", point);
  const { ahead, right } = toOffset(hull, point);
  const front = ahead - hull.length / 2;
  const rear = -ahead - hull.length / 2;
  const rightSide = right - hull.width / 2;
  const leftSide = -right - hull.width / 2;
  const furthest = Math.max(front, rear, rightSide, leftSide) - TOLERANCE;
  if (front >= furthest) return "front";
  if (rear >= furthest) return "rear";
  return rightSide >= furthest ? "right" : "left";
}

/** B5: whether a weapon that fires out of these facings bears on the point. All four make a turret. */
export function inFieldOfFire(hull: Hull, facings: readonly Facing[], point: Point): boolean {
  checkList("facings", facings);
  for (const facing of facings) checkChoice("facings", facing, FACINGS);
  return facings.includes(facingToward(hull, point));
}

/** The edge of the hull that is this facing, running clockwise. */
export function side(hull: Hull, facing: Facing): Segment {
  checkChoice("facing", facing, FACINGS);
  const [frontLeft, frontRight, rearRight, rearLeft] = corners(hull);
  return {
    front: { a: frontLeft, b: frontRight },
    right: { a: frontRight, b: rearRight },
    rear: { a: rearRight, b: rearLeft },
    left: { a: rearLeft, b: frontLeft },
  }[facing];
}
