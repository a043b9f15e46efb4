import type { AnyActorModel } from "../../data/actors/actor-model.ts";
import { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel, type Correction } from "../../data/actors/heroic-vehicle.ts";
import { berthOf, type Berth } from "../../data/actors/seating.ts";
import { bounded } from "../../data/fields.ts";
import type { DicePair, Story, StrikeStory } from "../../data/messages/report.ts";
import { actorAt, sceneAt, tokenOn, tokensOf, type Ref } from "../../data/ref.ts";
import type { State } from "../../data/state.ts";
import { refuse } from "../../platform/refusal.ts";
import { setting } from "../../platform/settings.ts";
import { heroic } from "../../rules/index.ts";
import type {
  CharacterAttack,
  CharacterAttackResult,
  Degree,
  StrikeOptions,
  VehicleAttack,
  VehicleAttackResult,
} from "../../rules/index.ts";
import type { Blow } from "../hooks.ts";
import type { Step } from "../ledger.ts";
import type { Dice } from "../play.ts";

/** A blow before any dice. */
export type Swing = Omit<Blow, "dice">;

/** A blow as the rules take it, once the target's defence and protection are known. */
export interface Matchup {
  attack: VehicleAttack & CharacterAttack & StrikeStory["blow"];
  source: NonNullable<StrikeStory["contest"]>["source"];
}

/** The dice of one test (H1). */
export const TEST: Dice = { count: 2, faces: 6 };

export function net([own, opposing]: DicePair): number {
  return own - opposing;
}

export function strikeOptions(): StrikeOptions {
  return { structureBefore: setting("structureBeforeHit") };
}

/** The scene on which an attack takes place: that of either party's token, or else one that both stand on. */
export function sceneOf(target: Ref, from: Ref): Scene | null | undefined {
  const [actor, attacker] = [actorAt(target.uuid), actorAt(from.uuid)];
  const isShared = ({ parent }: TokenDocument): boolean => Boolean(attacker && tokenOn(attacker, parent));
  return sceneAt(target) ?? sceneAt(from) ?? (actor && tokensOf(actor).find(isShared))?.parent;
}

/** The seat that shields a target from this attacker. There is none between two who ride in the same vehicle. */
export function shieldingBerth(target: Ref, from: Ref): Berth | undefined {
  const [character, attacker] = [actorAt(target.uuid), actorAt(from.uuid)];
  const berth = character && berthOf(character, sceneOf(target, from));
  return berth?.vehicle.passengers.some((other) => other.character.parent === attacker) ? undefined : berth;
}

/** H2, H4, H9 and B7: what opposes a blow. */
export function matchUp(target: unknown, swing: Swing): Matchup {
  const { level, damage, kind, calledShot, bleeding, draining, cover } = swing;
  const blow = { level, damage, kind, calledShot, bleeding, draining, passenger: false };
  if (target instanceof HeroicVehicleModel) {
    const { value, source } = target.defence;
    return { attack: { ...blow, defence: value + cover }, source };
  }
  if (!(target instanceof HeroicCharacterModel)) refuse("wrongType");
  const ability = heroic.abilityFor(kind);
  const own = { value: target[ability], source: ability };
  const berth = shieldingBerth(swing.target, swing.from);
  if (!berth) return { attack: { ...blow, defence: own.value + cover }, source: own.source };

  const { defence, rules } = berth.vehicle;
  const { value, source } = defence.value > own.value ? defence : own;
  const armor = heroic.seatArmor(berth.seat.exposure, heroic.currentArmor(rules), swing.armor);
  return { attack: { ...blow, defence: value + cover, passenger: true, armor }, source };
}

/**
 * One Heroic hit on a vehicle or a character.
 * @param cause  The id of the request, which any correction that it causes is known by.
 */
export function strike(
  model: AnyActorModel,
  swing: Swing,
  dice: { attack: DicePair | Degree; effect: DicePair },
  cause: string,
): Step<Story> {
  if (model.isWreck) return { story: { type: "skipped", reason: { key: "wreckTarget" } } };
  const target: unknown = model;
  const { attack, source } = matchUp(target, swing);
  const { level, defence, ...blow } = attack;
  const rolls = { attack: typeof dice.attack === "string" ? dice.attack : net(dice.attack), effect: net(dice.effect) };
  const [result, state] =
    target instanceof HeroicVehicleModel
      ? afterVehicleHit(target, heroic.attackVehicle(target.rules, attack, rolls, strikeOptions()), cause)
      : afterCharacterHit(
          target as HeroicCharacterModel,
          heroic.attackCharacter((target as HeroicCharacterModel).rules, attack, rolls),
        );
  const story: StrikeStory = {
    type: "strike",
    contest: typeof dice.attack === "string" ? null : { level, defence, source, cover: swing.cover, dice: dice.attack },
    effectDice: dice.effect,
    blow,
    result,
    material: bounded(result.armor),
  };
  return { story, state, harmful: result.hit, pivotal: swing.charge && result.hit };
}

type Aftermath = [StrikeStory["result"], State];

/** H14 to H17: the penalty falls in the next round, and the driver owes a correction. */
function afterVehicleHit(
  model: HeroicVehicleModel,
  { vehicle, ...result }: VehicleAttackResult,
  cause: string,
): Aftermath {
  const { structure, speedLoss, armorLoss } = vehicle;
  const state: State = { structure, speedLoss, armorLoss };
  if (structure === 0) return [result, { ...state, corrections: [] }];
  const effect = result.effectResult;
  if (!effect?.handlingPenalty) return [result, state];

  const { clock } = model;
  const stillMatters = model.shaken.filter((moment) => clock.timing(moment) !== "stale");
  state.shaken = [...new Set([...stillMatters, clock.nextRound])];
  if (effect.driver !== "free") {
    const due = { spendMove: clock.nextRound, spendTurnAndTest: clock.nextTurn, testNow: clock.now }[effect.driver];
    const correction: Correction = { kind: effect.driver, difficulty: effect.level, due, cause };
    state.corrections = [...model.corrections, correction];
  }
  return [result, state];
}

/** H25 */
function afterCharacterHit(model: HeroicCharacterModel, { character, ...result }: CharacterAttackResult): Aftermath {
  const state: State = { stamina: character.stamina };
  const effect = result.effectResult;
  if (effect?.prone) state.prone = true;
  if (effect?.dying) state.dying = true;
  if (effect?.stunned) state.stunned = model.clock.nextTurn;
  if (effect?.losesTurn) state.lostTurn = model.clock.nextTurn;
  return [result, state];
}
