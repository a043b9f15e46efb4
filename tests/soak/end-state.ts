import { isDeepStrictEqual as same } from "node:util";
import { syntheticSource } from "../../sandbox/shared/hierarchy.ts";
import { corners, seatPoint } from "../../src/rules/index.ts";
import { isWreck, valuesIn } from "./pieces.ts";
import type { Replay } from "./replay.ts";
import { ARENA, SCENERY } from "./world.ts";

const GRID = 100;

function hullOf({ x, y, width = 1, height = 1, rotation = 0 }) {
  return {
    x: x + (width * GRID) / 2,
    y: y + (height * GRID) / 2,
    width: width * GRID,
    length: height * GRID,
    rotation,
  };
}

function ringAround(token) {
  const points = corners(hullOf(token));
  return points.map((a, side) => [a.x, a.y, points[(side + 1) % 4].x, points[(side + 1) % 4].y].map(Math.round));
}

/** Compares every actor, token and wall that the server ends with against the replay. */
export function endStateFaults(replay: Replay, world) {
  const faults = [];
  const found = new Set<string>();
  const fault = (kind: string, text: string) => faults.push({ kind, text: `at the end: ${text}` });

  for (const scene of world.scenes) {
    const keyOf = ({ _id }) => replay.keyOf(`Scene.${scene._id}.Token.${_id}`);
    const reserved = (scene.flags?.["hull-down"]?.reserve ?? []).map(({ json }) => JSON.parse(json).token);
    const walls = scene._id === ARENA ? [] : SCENERY.map(String);

    for (const token of [...scene.tokens, ...reserved]) {
      const [key, piece] = [keyOf(token), replay.pieces.get(keyOf(token))];
      const base = world.actors.find(({ _id }) => _id === token.actorId);
      const values = valuesIn(base.type, (token.actorLink ? base : syntheticSource(base, token.delta ?? {})).system);
      if (!same(values, piece.values)) {
        fault(values.pool < piece.values.pool ? "doubled" : "lost", `${token.name} has ${JSON.stringify(values)}`);
      }
      if (found.has(key)) fault("other", `${token.name} is there twice`);
      found.add(key);

      const look = reserved.includes(token) ? "away" : token.texture?.src?.includes("/wrecks/") ? "a wreck" : "whole";
      const due = isWreck(piece) ? (scene._id === ARENA ? "away" : "a wreck") : "whole";
      if (look !== due) fault("other", `${token.name} is ${look}, and should be ${due}`);
      if (due === "a wreck") walls.push(...ringAround(token).map(String));
      if (piece.type !== "heroicCharacter") continue;

      const seatsOf = (vehicle) => Object.values(replay.pieces.get(keyOf(vehicle)).values.occupants ?? {});
      const carrier = scene.tokens.find((vehicle) => seatsOf(vehicle).includes(key));
      const { x, y, width } = hullOf(token);
      const seat = carrier && seatPoint(hullOf(carrier), seatsOf(carrier).indexOf(key), 2, width);
      const isInPlace = seat ? width < GRID && Math.hypot(seat.x - x, seat.y - y) < 1 : width === GRID;
      if (!isInPlace) fault("other", `${token.name} should be ${seat ? "in their seat" : "on foot"}`);
    }

    for (const { c } of scene.walls ?? []) {
      const index = walls.indexOf(String(c));
      if (index < 0) fault("stray", `${scene.name} has a wall at ${c}`);
      else walls.splice(index, 1);
    }
    for (const c of walls) fault("stray", `${scene.name} lacks the wall at ${c}`);
  }
  for (const [key, { name }] of replay.pieces) {
    if (!found.has(key) && !replay.isDeleted(key)) fault("other", `${name} has vanished`);
  }
  return faults;
}
