import { COVER_BEHAVIOR, type CoverBehavior } from "../data/cover.ts";
import { bounded } from "../data/fields.ts";
import type { Sighting } from "../data/messages/action.ts";
import { collisionLevel } from "../platform/generation.ts";
import { facingToward, inFieldOfFire, inRange, rangeBetween, sightPoints } from "../rules/index.ts";
import type { Facing, Point } from "../rules/index.ts";
import { wreckCover } from "./scene-rules.ts";
import { hullOf, shapeOf } from "./shapes.ts";
import { wreckBehind } from "./wreck-walls.ts";

/** How far a weapon reaches, in scene units, and out of which facings. */
export interface Reach {
  range: number | null;
  facings: Facing[];
}

/** One of the lines that B6 tries. */
export interface SightLine {
  from: Point;
  to: Point;
  /** Where it is stopped, if it is. */
  stop: Point | null;
  /** The wrecks whose walls stop it. */
  wrecks: TokenDocument[];
}

/** A shot as measured. The dialog, the overlay and the declaration all come from this. */
export interface Survey extends Sighting {
  /** The line to the target's centre comes first. */
  lines: SightLine[];
}

/** Measures a shot between two tokens on one scene (B3 to B7). Foundry can trace sight only on the viewed scene. */
export function survey(attacker: TokenDocument, target: TokenDocument, reach: Reach): Survey {
  const [from, to] = [shapeOf(attacker), shapeOf(target)];
  const { size, distance: unitsPerSpace } = attacker.parent!.grid;
  const rise = target._source.elevation - attacker._source.elevation;
  const distance = rangeBetween(from, to, { pixelsPerUnit: size / unitsPerSpace, rise });
  const points = attacker.parent === canvas.scene ? sightPoints(to) : [];
  const lines = points.map((point) => trace(attacker, { x: from.x, y: from.y }, point, target));
  return {
    distance,
    inRange: inRange(distance, reach.range),
    inFieldOfFire: "radius" in from || inFieldOfFire(from, reach.facings, to),
    inSight: lines.length > 0 ? lines.some(({ stop }) => !stop) : null,
    facing: facingToward(hullOf(target), from),
    cover: Math.max(0, ...regionCover(target), ...coverFromWrecks(lines)),
    lines,
  };
}

function trace(attacker: TokenDocument, from: Point, to: Point, target: TokenDocument): SightLine {
  const collisions = CONFIG.Canvas.polygonBackends.sight.testCollision(
    { ...from, elevation: attacker._source.elevation } as Point,
    { ...to, elevation: target._source.elevation } as Point,
    { type: "sight", mode: "all", useThreshold: true, ...collisionLevel(attacker) },
  );
  const wrecks = collisions.flatMap(({ edges }) =>
    [...edges].flatMap((edge) => wreckBehind(edge.object?.document) ?? []),
  );
  const [first] = collisions;
  return { from, to, stop: first ? { x: first.x, y: first.y } : null, wrecks };
}

/** It tests the regions itself, since Foundry's list of a token's regions is empty on a newly imported scene. */
function regionCover(target: TokenDocument): number[] {
  return target.parent!.regions.contents.flatMap((region) =>
    region.behaviors
      .filter((behavior) => behavior.type === COVER_BEHAVIOR && !behavior.disabled && target.testInsideRegion(region))
      .map((behavior) => bounded((behavior.system as CoverBehavior).cover)),
  );
}

/** A wreck gives its Cover when it blocks some of the lines but not all (W5). */
function coverFromWrecks(lines: SightLine[]): number[] {
  return lines
    .flatMap(({ wrecks }) => wrecks)
    .filter((wreck) => !lines.every(({ wrecks }) => wrecks.includes(wreck)))
    .map((wreck) => bounded(wreckCover(wreck)));
}
