import type { AnyActorModel } from "../../data/actors/actor-model.ts";
import { SkirmishModel, type SkirmishSchema } from "../../data/actors/skirmish-model.ts";
import { SkirmishUnitModel } from "../../data/actors/skirmish-unit.ts";
import { SkirmishVehicleModel, vehicleState } from "../../data/actors/skirmish-vehicle.ts";
import type { VolleyStory, WoundsStory } from "../../data/messages/report.ts";
import { actorAt } from "../../data/ref.ts";
import { refuse } from "../../platform/refusal.ts";
import { skirmish, type Hit, type Lock, type SkirmishOdds, type UnitOdds } from "../../rules/index.ts";
import type { SkirmishArm } from "../arms.ts";
import type { Volley } from "../hooks.ts";
import type { Step } from "../ledger.ts";
import { subjectModel } from "../play.ts";
import type { RulesetPlay, Shot } from "../ruleset.ts";

export type SkirmishChances = { ruleset: "skirmish"; lockNumber: number } & (
  (SkirmishOdds & { system: string; canHurt: boolean }) | (UnitOdds & { canHurt: boolean })
);

export const SKIRMISH: RulesetPlay<SkirmishArm, Volley, SkirmishChances> = {
  shots: (arm) => arm.shots,
  isCrew: () => false,
  whyImmune: () => undefined,

  whyIdle(attacker) {
    const { isDown, isVehicle } = attacker.system as SkirmishModel<SkirmishSchema>;
    return isDown ? { key: isVehicle ? "wreckAttacker" : "defeated" } : undefined;
  },

  dice: (arm, { ref, shots }) => [
    { count: shots, faces: 6 },
    { count: shots, faces: damageDie(ref.uuid, arm.die) },
  ],

  roll(shot, [rolls = [], damage = []]) {
    const lockNumber = lockNumberOf(shot);
    const hit = hitOf(shot);
    const locks = rolls.flatMap((roll, index): Lock[] => {
      const result = skirmish.targetLock(roll, lockNumber);
      if (result === "miss") return [];
      return [result === "critical" ? { ...hit, critical: true } : { ...hit, roll: damage[index] }];
    });
    return { ruleset: "skirmish", target: shot.target.ref, facing: hit.facing, shots: { lockNumber, rolls }, locks };
  },

  async land(volley, ledger) {
    await ledger.apply(volley.target, (model) => ({ ...takeVolley(model, volley), harmful: volley.locks.length > 0 }));
  },

  odds(shot) {
    const target: unknown = subjectModel(shot.target.ref);
    const lockNumber = lockNumberOf(shot);
    const volley = { ...hitOf(shot), shots: shot.target.shots, lockNumber };
    if (!(target instanceof SkirmishVehicleModel)) {
      // A Critical always wounds.
      return {
        ruleset: "skirmish",
        lockNumber,
        canHurt: true,
        ...skirmish.unitOdds((target as SkirmishUnitModel).rules, volley),
      };
    }
    const { rules } = target;
    const best = skirmish.resolveLocks(rules, [{ ...volley, critical: true }]);
    return {
      ruleset: "skirmish",
      lockNumber,
      canHurt: shot.arm.sustained > 0 || best.results[0]?.outcome !== "none",
      system: target.systemName(rules.facings[volley.facing].system),
      ...skirmish.odds(rules, volley),
    };
  },
};

/** A unit is always wounded on a D6, whatever die the weapon uses against vehicles (S17). */
export function damageDie(target: string, vehicleDie: number): number {
  const type = actorAt(target)?.type;
  // The dice for a target that has been deleted since are never read, so any will do.
  if (!type) return 0;
  return type === "skirmishUnit" ? 6 : vehicleDie;
}

function lockNumberOf({ attacker, action, target }: Shot<SkirmishArm>): number {
  const { aim } = (attacker.system as SkirmishModel<SkirmishSchema>).current;
  return skirmish.lockNumber({ aim, modifier: action.modifier, cover: target.sighting.cover });
}

function hitOf({ arm, target }: Shot<SkirmishArm>): Hit {
  const { force, die, sustained, grievous } = arm;
  const { facing } = target.sighting;
  return { facing, force, die, sustained, grievous, shieldModifier: target.overrides.shieldModifier ?? 0 };
}

function takeVolley(model: AnyActorModel, { facing, shots, locks }: Volley): Step<VolleyStory | WoundsStory> {
  const target: unknown = model;
  if (target instanceof SkirmishUnitModel) {
    const { unit, results } = skirmish.woundUnit(target.rules, locks);
    return { story: { type: "wounds", shots, locks: results }, state: unit };
  }
  if (!(target instanceof SkirmishVehicleModel)) refuse("wrongType");
  const { vehicle, results } = skirmish.resolveLocks(target.rules, locks);
  const system = target.systemName(vehicle.facings[facing].system);
  return { story: { type: "volley", shots, facing, system, locks: results }, state: vehicleState(vehicle) };
}
