import { answerOwed } from "../../../combat/heroic/correct.ts";
import { holdsSeat } from "../../../combat/heroic/crew.ts";
import type { HeroicVehicleModel } from "../../../data/actors/heroic-vehicle.ts";
import type { Correct } from "../../../data/messages/action.ts";
import { refTo } from "../../../data/ref.ts";
import { t } from "../../../platform/text.ts";
import { heroic, type Correction } from "../../../rules/index.ts";
import { request } from "../../request.ts";
import type { Actions, Host } from "../actor-actions.ts";
import { saveChanges } from "../editing.ts";

function describe(corrections: Correction[]): string | null {
  const worst = heroic.worstCorrection(corrections);
  return worst && t(`Owed.${worst.kind}`, { difficulty: worst.difficulty });
}

/** The round, and what the driver owes in it and in the next (H14 to H17). */
export function drivingView(vehicle: HeroicVehicleModel): object {
  const { clock, owed, corrections, outOfControl } = vehicle;
  const mayAnswer = vehicle.parent.isOwner || holdsSeat(game.user, vehicle, "pilot");
  const answers = vehicle.hasAbleDriver ? [answerOwed(vehicle), "lapse"] : ["lapse"];
  return {
    round: clock.round,
    isTracked: clock.combat !== undefined,
    outOfControl,
    owed: describe(owed),
    answers: mayAnswer && owed.length > 0 && answers.map((id) => ({ id, label: t(`Card.${id}`) })),
    upcoming: describe(corrections.filter((correction) => !owed.includes(correction))),
    isShakenNext: vehicle.shaken.includes(clock.nextRound),
  };
}

export const DRIVING_ACTIONS: Actions<Host> = {
  correct(_event, { dataset: { id } }) {
    return request({ kind: "correct", subject: refTo(this.actor), answer: id as Correct["answer"] });
  },

  nextRound() {
    return saveChanges(this.actor, { "system.round": (this.actor.system as HeroicVehicleModel).round + 1 });
  },

  wreck() {
    return request({ kind: "wreck", subject: refTo(this.actor) });
  },
};
