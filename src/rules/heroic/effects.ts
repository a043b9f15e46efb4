import { checkChoice } from "../checks.ts";
import { DEGREES } from "./degrees.ts";
import type { CharacterEffect, Degree, Effect, VehicleEffect } from "./types.ts";

export const EFFECTS = ["slam", "stun", "kill"] as const satisfies Effect[];

/** Each cell lists only what happens. A massive success reads the major column, and a failure has none. */
type Table<Cell> = Record<Effect, Partial<Record<Degree, Partial<Cell>>>>;

/** H14 */
const VEHICLE_EFFECTS: Table<VehicleEffect> = {
  slam: {
    marginal: { handlingPenalty: true },
    moderate: { handlingPenalty: true, driver: "spendMove" },
    major: { handlingPenalty: true, driver: "spendTurnAndTest" },
  },
  stun: {
    marginal: { handlingPenalty: true },
    moderate: { handlingPenalty: true, driver: "spendMove" },
    major: { disabled: true },
  },
  kill: {
    marginal: { handlingPenalty: true },
    moderate: { handlingPenalty: true, driver: "testNow" },
    major: { disabled: true },
  },
};

/** H25 */
const CHARACTER_EFFECTS: Table<CharacterEffect> = {
  slam: { moderate: { prone: true }, major: { prone: true, thrown: true, losesTurn: true } },
  stun: { moderate: { stunned: true }, major: { unconscious: true } },
  kill: { moderate: { unconscious: true }, major: { unconscious: true, dying: true } },
};

/** H14: what an effect test of this degree does to a vehicle. */
export function vehicleEffect(effect: Effect, degree: Degree): VehicleEffect {
  return { handlingPenalty: false, driver: "free", disabled: false, ...cell(VEHICLE_EFFECTS, effect, degree) };
}

/** H25: what an effect test of this degree does to a character. */
export function characterEffect(effect: Effect, degree: Degree): CharacterEffect {
  const unharmed = { prone: false, thrown: false, losesTurn: false, stunned: false, unconscious: false, dying: false };
  return { ...unharmed, ...cell(CHARACTER_EFFECTS, effect, degree) };
}

function cell<Cell>(table: Table<Cell>, effect: Effect, degree: Degree): Partial<Cell> | undefined {
  checkChoice("effect", effect, EFFECTS);
  checkChoice("degree", degree, DEGREES);
  return table[effect][degree === "massive" ? "major" : degree];
}
