import { SkirmishUnitModel } from "../../data/actors/skirmish-unit.ts";
import { SkirmishVehicleModel, vehicleState } from "../../data/actors/skirmish-vehicle.ts";
import type { HandLocks, Sustain } from "../../data/messages/action.ts";
import type { Ref } from "../../data/ref.ts";
import { refuse, requireWhole } from "../../platform/refusal.ts";
import { FACINGS, LIMITS, skirmish } from "../../rules/index.ts";
import { announce } from "../engine.ts";
import { requireOwner, subjectModel, type Play } from "../play.ts";
import { damageDie } from "./ruleset.ts";

/** S3. The Criticals come first. */
export const HAND_LOCKS: Play<HandLocks> = {
  authorise: (_action, sender) => (sender.isGM ? undefined : { key: "handEntered" }),

  check({ subject, count, criticals, force, facing, die, sustained }) {
    requireStanding(subject);
    requireWhole("locks", count, 1, LIMITS.shots);
    requireWhole("criticals", criticals, 0, count);
    requireWhole("force", force, 0, LIMITS.stat);
    requireWhole("die", die, 2, LIMITS.die);
    requireWhole("sustained", sustained, 0, LIMITS.stat);
    if (!FACINGS.includes(facing)) refuse("noFacing");
  },

  dice: ({ subject, count, criticals, die }) =>
    count > criticals ? [{ count: count - criticals, faces: damageDie(subject.uuid, die) }] : [],

  async resolve({ subject, criticals, force, facing, die, sustained, grievous }, ledger, [rolls = []]) {
    const hit = { facing, force, die, sustained, grievous };
    const locks = [
      ...Array.from({ length: criticals }, () => ({ ...hit, critical: true })),
      ...rolls.map((roll) => ({ ...hit, roll })),
    ];
    const hits = [{ ruleset: "skirmish" as const, target: subject, facing, shots: null, locks }];
    await announce({ message: ledger.request.parent, attacker: null, weapon: null, hits }, ledger);
  },
};

/** S10, S14, S17: Sustained Damage applied by hand. */
export const SUSTAIN: Play<Sustain> = {
  authorise: requireOwner,

  check({ subject, points }) {
    requireStanding(subject);
    requireWhole("points", points, 1, LIMITS.stat);
  },

  async resolve({ subject, points }, ledger) {
    await ledger.apply(subject, (model: unknown) => ({
      story: { type: "sustained", points },
      harmful: true,
      state:
        model instanceof SkirmishVehicleModel
          ? vehicleState(skirmish.sustain(model.rules, points))
          : skirmish.sustainUnit((model as SkirmishUnitModel).rules, points),
    }));
  },
};

function requireStanding(subject: Ref): void {
  const model = subjectModel(subject);
  if (model.ruleset !== "skirmish") refuse("wrongType");
  if (model.isWreck) refuse("wreckTarget");
}
