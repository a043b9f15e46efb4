import { modelOf } from "../data/actors/actor-model.ts";
import { sharesLevel } from "../platform/generation.ts";
import type { Hull, Point, Segment, Shape } from "../rules/index.ts";

// While a token animates, its own fields hold in-between values. Everything here reads `_source`: where it ends up.

/** A token's rectangle, in pixels, turned about its centre (B1). */
export function hullOf(token: TokenDocument): Hull {
  const { x, y, elevation, width, height, shape, rotation } = token._source;
  const size = token.getSize({ width, height });
  const centre = token.getCenterPoint({ x, y, elevation, width, height, shape: shape as CONST.TOKEN_SHAPES });
  return { x: centre.x, y: centre.y, width: size.width, length: size.height, rotation };
}

/** A vehicle's hull, or anybody else's circle (B1). */
export function shapeOf(token: TokenDocument): Shape {
  const hull = hullOf(token);
  if (modelOf(token.actor)?.isVehicle) return hull;
  return { x: hull.x, y: hull.y, radius: Math.min(hull.width, hull.length) / 2 };
}

/** The `x` and `y` that put the centre of a token, at its own or another size, on a point. */
export function positionAt(
  token: TokenDocument,
  centre: Point,
  { width, height }: { width: number; height: number } = token._source,
): Point {
  const shape = token._source.shape as CONST.TOKEN_SHAPES;
  const offset = token.getCenterPoint({ x: 0, y: 0, elevation: 0, width, height, shape });
  return { x: Math.round(centre.x - offset.x), y: Math.round(centre.y - offset.y) };
}

export function segmentOf(wall: WallDocument): Segment {
  const [ax, ay, bx, by] = wall.c;
  return { a: { x: ax, y: ay }, b: { x: bx, y: by } };
}

/** The walls that would stop this token. It reads documents, so it works on a scene that nobody is viewing. */
export function barriersTo(token: TokenDocument): WallDocument[] {
  const isOpenDoor = (wall: WallDocument): boolean =>
    wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
  return (token.parent?.walls.contents ?? []).filter(
    (wall) => wall.move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpenDoor(wall) && sharesLevel(wall, token),
  );
}

export function isWreck(token: TokenDocument | undefined): boolean {
  return modelOf(token?.actor)?.isWreck ?? false;
}
