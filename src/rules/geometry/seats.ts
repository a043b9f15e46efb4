import { checkPositive, checkWhole } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { checkHull, toPoint } from "./shapes.ts";
import type { Hull, Point } from "./shapes.ts";

/** The share of the hull's length kept empty, so that the vehicle itself can still be clicked. */
const NOSE = 0.25;
/** How far apart riders sit when there is room, in token widths. */
const ELBOW_ROOM = 1.1;

/** The centre of the token, `seatSize` pixels across, that rides in seat `index` of `count`. Seat 0 is foremost. */
export function seatPoint(hull: Hull, index: number, count: number, seatSize: number): Point {
  checkHull("hull", hull);
  checkWhole("count", count, 1, LIMITS.stat);
  checkWhole("index", index, 0, count - 1);
  checkPositive("seatSize", seatSize);

  const cabin = hull.length * (1 - NOSE);
  // Tokens too big for the cabin overhang it, rather than all sharing one spot.
  const legroom = seatSize < cabin ? cabin - seatSize : cabin / 2;
  const firstRow = cabin / 2 - hull.length / 2 + legroom / 2;
  const comfortable = seatSize * ELBOW_ROOM;
  const rowPitch = (rows: number): number => (rows > 1 ? Math.min(comfortable, legroom / (rows - 1)) : comfortable);
  const columnPitch = Math.min(comfortable, hull.width - seatSize);

  const pairedPitch = rowPitch(Math.ceil(count / 2));
  const paired = Math.min(columnPitch, pairedPitch) > rowPitch(count);
  if (!paired) return toPoint(hull, { ahead: firstRow - index * rowPitch(count), right: 0 });
  return toPoint(hull, {
    ahead: firstRow - Math.floor(index / 2) * pairedPitch,
    right: ((index % 2) - 0.5) * columnPitch,
  });
}
