import { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { berthOf } from "../../data/actors/seating.ts";
import type { DicePair } from "../../data/messages/report.ts";
import type { Reason } from "../../platform/refusal.ts";
import { heroic, type HeroicOdds } from "../../rules/index.ts";
import { CHARGE, type HeroicArm } from "../arms.ts";
import type { Blow } from "../hooks.ts";
import { subjectModel } from "../play.ts";
import type { RulesetPlay, Shot } from "../ruleset.ts";
import { unseat } from "./board.ts";
import { collide } from "./crash.ts";
import { gunnerOf, holdsSeat } from "./crew.ts";
import { matchUp, sceneOf, shieldingBerth, strike, strikeOptions, TEST, type Matchup, type Swing } from "./strike.ts";

export type HeroicChances = { ruleset: "heroic"; matchup: Matchup } & HeroicOdds;

export const HEROIC: RulesetPlay<HeroicArm, Blow, HeroicChances> = {
  shots: () => 1,

  isCrew({ system }, arm, user) {
    if (!(system instanceof HeroicVehicleModel)) return false;
    return arm.id === CHARGE ? holdsSeat(user, system, "pilot") : holdsSeat(user, system, "pilot", "gunner");
  },

  whyIdle({ system }, arm, user) {
    if (system instanceof HeroicVehicleModel) return whyVehicleIdle(system, arm, user);
    const character = system as HeroicCharacterModel;
    if (character.canAct) return undefined;
    return { key: character.isConscious ? "dazed" : "unconscious" };
  },

  whyImmune({ attacker, action: { subject }, target: { ref } }) {
    const berth = shieldingBerth(ref, subject);
    if (berth?.vehicle.parent === attacker) return { key: "ownPassenger" };
    if (berth?.seat.exposure === "concealed") return { key: "concealedTarget" };
    const own = berthOf(attacker, sceneOf(ref, subject));
    const target = subjectModel(ref).parent;
    const isInside =
      own?.vehicle.parent === target || own?.vehicle.passengers.some(({ character }) => character.parent === target);
    return own?.seat.exposure === "concealed" && !isInside ? { key: "concealedAttacker" } : undefined;
  },

  dice: (arm) => (arm.id === CHARGE ? [TEST, TEST, TEST] : [TEST, TEST]),

  roll(shot, [attack, effect, crash = [1, 1]]) {
    return { ...swingOf(shot), dice: { attack, effect, crash } as Record<keyof Blow["dice"], DicePair> };
  },

  async land(blow, ledger) {
    const story = await ledger.apply(blow.target, (model) => strike(model, blow, blow.dice, ledger.request.parent.id!));
    if (story?.type !== "strike" || !story.result.hit) return;
    const effect = story.result.effectResult;
    if (effect && "thrown" in effect && effect.thrown) {
      const character = subjectModel(blow.target).parent;
      const berth = berthOf(character, sceneOf(blow.target, blow.from));
      await unseat(ledger, blow.target, berth ? [berth] : []);
    }
    if (blow.charge) await collide(ledger, blow.from, { material: story.material, dice: blow.dice.crash });
  },

  odds(shot) {
    const target: unknown = subjectModel(shot.target.ref);
    const matchup = matchUp(target, swingOf(shot));
    const odds =
      target instanceof HeroicVehicleModel
        ? heroic.vehicleOdds(target.rules, matchup.attack, strikeOptions())
        : heroic.characterOdds((target as HeroicCharacterModel).rules, matchup.attack);
    return { ruleset: "heroic", matchup, ...odds };
  },
};

function whyVehicleIdle(vehicle: HeroicVehicleModel, arm: HeroicArm, user: User): Reason | undefined {
  if (vehicle.isDown) return { key: vehicle.isWreck ? "wreckAttacker" : "nonfunctional" };
  if (arm.id !== CHARGE) return gunnerOf(vehicle, user) ? undefined : { key: "noGunner" };
  if (!vehicle.hasAbleDriver) return { key: "noDriver" };
  return arm.damage === 0 ? { key: "noSpeed" } : undefined;
}

function swingOf(shot: Shot<HeroicArm>): Swing {
  const { action, arm, target } = shot;
  const { damage, kind, bleeding, draining } = arm;
  return {
    ruleset: "heroic",
    target: target.ref,
    from: action.subject,
    charge: arm.id === CHARGE,
    level: levelOf(shot) + arm.bonus + action.modifier,
    damage,
    kind,
    bleeding,
    draining,
    calledShot: action.calledShot,
    cover: target.sighting.cover,
    armor: target.overrides.armor,
  };
}

/** H2, H22: the level that an attack is tested at, before any bonus. */
function levelOf({ attacker, arm, sender }: Shot<HeroicArm>): number {
  const model: unknown = attacker.system;
  const ability = heroic.abilityFor(arm.kind);
  if (!(model instanceof HeroicVehicleModel)) return (model as HeroicCharacterModel)[ability];
  if (arm.id === CHARGE) return heroic.handlingLevel(model.controls);
  const gunner = gunnerOf(model, sender);
  return gunner instanceof HeroicCharacterModel ? gunner[ability] : (model.crewLevel ?? 0);
}
