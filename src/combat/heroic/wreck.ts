import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import type { Wreck } from "../../data/messages/action.ts";
import { refuse } from "../../platform/refusal.ts";
import { requireGM, subjectOfType, type Play } from "../play.ts";

/** W7: the GM wrecks a vehicle from its sheet. */
export const WRECK: Play<Wreck> = {
  authorise: requireGM,

  check({ subject }) {
    if (subjectOfType(subject, HeroicVehicleModel).isWreck) refuse("alreadyWreck");
  },

  async resolve({ subject }, ledger) {
    const { wreckState } = subjectOfType(subject, HeroicVehicleModel);
    await ledger.apply(subject, () => ({ story: { type: "wrecked" }, state: wreckState, harmful: true }));
  },
};
