import { checkFinite, checkLength, checkObject } from "../checks.ts";

/** Pixels, with y growing down the screen. */
export type Point = { x: number; y: number };
/** B1: x and y are the centre. Rotation is in degrees, clockwise; at 0 the nose points down the screen. */
export type Hull = Point & { width: number; length: number; rotation: number };
export type Circle = Point & { radius: number };
export type Shape = Hull | Circle;
export type Segment = { a: Point; b: Point };
/** A place as the driver would give it, measured from the hull's centre. */
export type Offset = { ahead: number; right: number };

/** Lengths that differ by no more than this are equal: turning a hull leaves rounding dust. */
export const TOLERANCE = 1e-6;

export function isCircle(shape: Shape): shape is Circle {
  return "radius" in shape;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function toOffset(hull: Hull, point: Point): Offset {
  const { sin, cos } = turn(hull);
  const x = point.x - hull.x;
  const y = point.y - hull.y;
  return { ahead: y * cos - x * sin, right: -x * cos - y * sin };
}

export function toPoint(hull: Hull, { ahead, right }: Offset): Point {
  const { sin, cos } = turn(hull);
  return { x: hull.x - ahead * sin - right * cos, y: hull.y + ahead * cos - right * sin };
}

function turn({ rotation }: Hull): { sin: number; cos: number } {
  const radians = ((rotation % 360) * Math.PI) / 180;
  return { sin: Math.sin(radians), cos: Math.cos(radians) };
}

/** Clockwise on the screen: front left, front right, rear right, rear left. */
export function corners(hull: Hull): [Point, Point, Point, Point] {
  checkHull("hull", hull);
  const ahead = hull.length / 2;
  const right = hull.width / 2;
  return [
    toPoint(hull, { ahead, right: -right }),
    toPoint(hull, { ahead, right }),
    toPoint(hull, { ahead: -ahead, right }),
    toPoint(hull, { ahead: -ahead, right: -right }),
  ];
}

/** A segment is a hull of no width, so one piece of geometry measures both. */
export function segmentAsHull({ a, b }: Segment): Hull {
  const rotation = (Math.atan2(a.x - b.x, b.y - a.y) * 180) / Math.PI;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: 0, length: distance(a, b), rotation };
}

export function checkPoint(field: string, point: Point): void {
  checkObject(field, point);
  checkFinite(`${field}.x`, point.x);
  checkFinite(`${field}.y`, point.y);
}

export function checkHull(field: string, hull: Hull): void {
  checkPoint(field, hull);
  checkLength(`${field}.width`, hull.width);
  checkLength(`${field}.length`, hull.length);
  checkFinite(`${field}.rotation`, hull.rotation);
}

export function checkShape(field: string, shape: Shape): void {
  checkPoint(field, shape);
  if (isCircle(shape)) checkLength(`${field}.radius`, shape.radius);
  else checkHull(field, shape);
}
