import { checkList } from "../checks.ts";
import { gap } from "./range.ts";
import { checkHull, checkShape, distance, segmentAsHull, TOLERANCE, toOffset, toPoint } from "./shapes.ts";
import type { Circle, Hull, Point, Segment, Shape } from "./shapes.ts";

/** Pixels left between a rider and the hull, so that rounding never puts the two in contact. */
const CLEARANCE = 2;
/** How many riders deep a crowd may stand around the hull. */
const RINGS = 3;
/** Spots tried along each side of each ring. */
const STEPS = 24;

/**
 * W6: where a rider is set down. It is the nearest spot clear of the hull that no wall hides from the rider or from the
 * hull's centre, and a vacant one if there is any. Null when walls leave none. Leave the wreck's own ring out of `walls`.
 */
export function setDownSpot(
  hull: Hull,
  rider: Circle,
  { walls, occupied }: { walls: readonly Segment[]; occupied: readonly Shape[] },
): Point | null {
  checkHull("hull", hull);
  checkShape("rider", rider);
  checkList("walls", walls);
  checkList("occupied", occupied);
  const spots = spotsAround(hull, rider).sort((a, b) => distance(rider, a) - distance(rider, b));
  const furthest = Math.max(...[rider, ...spots].map((spot) => distance(hull, spot)));
  const surroundings = { x: hull.x, y: hull.y, radius: furthest + rider.radius };
  const nearWalls = walls.filter((wall) => mayEnter(wall, surroundings)).map(segmentAsHull);
  const obstacles = [...nearWalls, ...occupied.filter((shape) => gap(surroundings, shape) === 0)];

  const isOpen = (a: Point, b: Point): boolean => {
    const path = segmentAsHull({ a, b });
    return nearWalls.every((wall) => gap(path, wall) > TOLERANCE);
  };
  const isReachable = (spot: Point): boolean => isOpen(rider, spot) && isOpen(hull, spot);
  const isVacant = (spot: Point): boolean =>
    obstacles.every((shape) => gap({ ...spot, radius: rider.radius }, shape) > 0);
  return spots.find((spot) => isVacant(spot) && isReachable(spot)) ?? spots.find(isReachable) ?? null;
}

/** Bounding boxes only: a scene has thousands of walls, and nearly all of them are far away. */
function mayEnter({ a, b }: Segment, { x, y, radius }: Circle): boolean {
  const isAside = Math.min(a.x, b.x) > x + radius || Math.max(a.x, b.x) < x - radius;
  const isAboveOrBelow = Math.min(a.y, b.y) > y + radius || Math.max(a.y, b.y) < y - radius;
  return !isAside && !isAboveOrBelow;
}

/** Along each side of each ring: the spot straight out from the rider, and evenly spaced ones from corner to corner. */
function spotsAround(hull: Hull, rider: Circle): Point[] {
  const seat = toOffset(hull, rider);
  return Array.from({ length: RINGS }, (_, ring) => {
    const margin = (rider.radius + CLEARANCE) * (2 * ring + 1);
    const ahead = hull.length / 2 + margin;
    const right = hull.width / 2 + margin;
    return [1, -1].flatMap((sign) => [
      ...stopsAlong(ahead, seat.ahead).map((stop) => toPoint(hull, { ahead: stop, right: sign * right })),
      ...stopsAlong(right, seat.right).map((stop) => toPoint(hull, { ahead: sign * ahead, right: stop })),
    ]);
  }).flat();
}

function stopsAlong(halfSide: number, preferred: number): number[] {
  const even = Array.from({ length: STEPS + 1 }, (_, step) => halfSide * ((2 * step) / STEPS - 1));
  return [Math.max(-halfSide, Math.min(halfSide, preferred)), ...even];
}
