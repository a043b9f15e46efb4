export { FACINGS, facingToward, inFieldOfFire, side } from "./facing.ts";
export { fieldOfFireOutline } from "./outline.ts";
export { contains, gap, gapToSegment, inRange, rangeBetween } from "./range.ts";
export { seatPoint } from "./seats.ts";
export { setDownSpot } from "./set-down.ts";
export { corners } from "./shapes.ts";
export { sightPoints } from "./sight.ts";
export type { Facing } from "./facing.ts";
export type { Circle, Hull, Point, Segment, Shape } from "./shapes.ts";
