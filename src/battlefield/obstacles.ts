import { HeroicCharacterModel } from "../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../data/actors/heroic-vehicle.ts";
import { bounded } from "../data/fields.ts";
import { levelOf } from "../platform/generation.ts";
import { SYSTEM_ID } from "../platform/text.ts";
import { gap, gapToSegment, heroic, inRange } from "../rules/index.ts";
import { rideOf } from "./riders.ts";
import { barriersTo, hullOf, isWreck, segmentOf, shapeOf } from "./shapes.ts";
import { wreckBehind } from "./wreck-walls.ts";

/** The Material of a wreck, and of a wall that has none set (H24). */
export const DEFAULT_MATERIAL = 5;

export interface Obstacle {
  /** Absent for a wall. */
  token?: TokenDocument;
  material: number;
  /** From the hull, in grid spaces. */
  spaces: number;
}

/** What an actor resists a crash with (H21, H24). */
export function materialOf(actor: Actor | null | undefined): number {
  const model: unknown = actor?.system;
  if (model instanceof HeroicCharacterModel) return model.resistance;
  if (model instanceof HeroicVehicleModel && !model.isWreck) return heroic.currentArmor(model.rules);
  return DEFAULT_MATERIAL;
}

/** What is near enough to crash into, nearest first (H24). Of walls of one Material, only the nearest is listed. */
export function obstaclesNear(vehicle: TokenDocument, speed: number): Obstacle[] {
  const scene = vehicle.parent!;
  const hull = hullOf(vehicle);
  const { size, distance } = scene.grid;
  const walls = barriersTo(vehicle)
    // A wreck is listed as a token, unless its actor has been deleted.
    .filter((wall) => !wreckBehind(wall)?.actor)
    .map((wall) => ({
      material: bounded(wall.flags[SYSTEM_ID]?.material ?? DEFAULT_MATERIAL),
      spaces: gapToSegment(hull, segmentOf(wall)) / size,
    }));
  const tokens = scene.tokens
    .filter((token) => token.actor !== vehicle.actor && levelOf(token) === levelOf(vehicle) && isSolid(token))
    .map((token) => {
      const rise = (token._source.elevation - vehicle._source.elevation) / distance;
      return { token, material: materialOf(token.actor), spaces: Math.hypot(gap(hull, shapeOf(token)) / size, rise) };
    });
  const near: Obstacle[] = [...walls, ...tokens].filter(({ spaces }) => inRange(spaces, speed));
  const materials = new Set<number>();
  return near
    .sort((a, b) => a.spaces - b.spaces)
    .filter(({ token, material }) => token ?? (!materials.has(material) && materials.add(material)));
}

function isSolid(token: TokenDocument): boolean {
  return isWreck(token) || (Boolean(token.actor) && !rideOf(token));
}
