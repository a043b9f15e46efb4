import { asData, type Data, randomID } from "../../shared/data.ts";
import type { Point } from "../canvas/grid.ts";
import { Hooks } from "../hooks.ts";
import { generation } from "../state.ts";
import type { TokenDocument } from "./token.ts";

export type Waypoint = Point & Data;

const POSITION = ["x", "y", "elevation", "width", "height", "shape", ...(generation >= 14 ? ["depth", "level"] : [])];
const positionOf = (data: Data): Waypoint => Object.fromEntries(POSITION.map((key) => [key, data[key]])) as Waypoint;

/**
 * Any update that changes a token's position is a movement: walls may cut it short, listeners may refuse it, and it
 * may turn the token. Only a client that is viewing the scene has walls to test.
 */
export function planMovement(token: TokenDocument, changes: Data, options: Data): void {
  if ("teleport" in options) throw new Error("The teleport option is deprecated.");
  const origin = positionOf(token._source);
  const wanted = positionOf({ ...origin, ...changes });
  if (POSITION.every((key) => origin[key] === wanted[key])) return;

  const own = asData(asData(options.movement)[token.id]);
  const constrainOptions = asData((generation >= 14 ? options : own).constrainOptions);
  const waypoints = [origin, wanted].map((point) => ({ ...point, action: "walk" }));
  const [path, constrained] = token.object?.constrainMovementPath(waypoints, constrainOptions) ?? [waypoints, false];
  const destination = positionOf(path.at(-1) ?? origin);
  const movement = {
    id: randomID(),
    chain: [],
    origin,
    destination,
    passed: { waypoints: path.slice(1) },
    pending: { waypoints: [] },
    constrained,
    constrainOptions,
    method: own.method ?? "api",
    autoRotate: Boolean(own.autoRotate),
    showRuler: false,
  };
  const allowed = path.length > 1 && Hooks.call("preMoveToken", token, movement, options);
  if (!allowed) return POSITION.forEach((key) => delete changes[key]);

  Object.assign(changes, destination);
  const [dx, dy] = [destination.x - origin.x, destination.y - origin.y];
  if (movement.autoRotate && (dx || dy)) changes.rotation = Math.round((Math.atan2(dy, dx) * 180) / Math.PI) - 90;
}
