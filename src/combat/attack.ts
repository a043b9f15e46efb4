import { modelOf } from "../data/actors/actor-model.ts";
import type { Attack, Target } from "../data/messages/action.ts";
import { actorAt, isHiddenFrom, sceneAt } from "../data/ref.ts";
import { refuse, requireWhole, type Reason } from "../platform/refusal.ts";
import { t } from "../platform/text.ts";
import { inRange, LIMITS } from "../rules/index.ts";
import { armOf, type Arm } from "./arms.ts";
import { announce } from "./engine.ts";
import { owns, subjectModel, type Play } from "./play.ts";
import type { Shot } from "./ruleset.ts";
import { rulesetOf } from "./rulesets.ts";

/** An attack in either ruleset. The dice and measurements are the sender's; every stat is read from the documents. */
export const ATTACK: Play<Attack> = {
  authorise(action, sender) {
    const { attacker, arm } = armed(action);
    if (!mayAttack(attacker, arm, sender)) refuse("notOwner");
  },

  check(action, sender) {
    const { attacker, arm } = armed(action);
    const { targets } = action;
    const shots = rulesetOf(arm).shots(arm);
    if (targets.length === 0) refuse("noTarget");
    if (targets.length > Math.min(shots, LIMITS.targets))
      refuse("tooManyTargets", { max: Math.min(shots, LIMITS.targets) });
    if (new Set(targets.map(({ ref }) => ref.uuid)).size < targets.length) refuse("targetTwice");
    requireWhole("modifier", action.modifier, -LIMITS.stat, LIMITS.stat);
    for (const target of targets) requireWhole("shots", target.shots, 1, shots);
    if (targets.reduce((sum, target) => sum + target.shots, 0) > shots) refuse("tooManyShots", { max: shots });

    const idle = rulesetOf(arm).whyIdle(attacker, arm, sender);
    if (idle) refuse(idle.key, idle.words);
    for (const target of targets) {
      const shot = shotAt(action, target, sender);
      requireWhole("cover", shot.target.sighting.cover, 0, LIMITS.stat);
      requireWhole("shieldModifier", shot.target.overrides.shieldModifier ?? 0, -LIMITS.stat, LIMITS.stat);
      // A target that has been destroyed or deleted since the roll just takes nothing; it spoils nobody else's shots.
      if (modelOf(actorAt(target.ref.uuid))?.isWreck ?? true) continue;
      const reason = whyNoTarget(shot) ?? (shot.target.overrides.fireAnyway ? undefined : whyNoShot(shot));
      if (reason) refuse(reason.key, reason.words);
    }
  },

  dice(action) {
    const { arm } = armed(action);
    return action.targets.flatMap((target) => rulesetOf(arm).dice(arm, target));
  },

  async resolve(action, ledger, rolls) {
    const { attacker, arm } = armed(action);
    const each = rolls.length / action.targets.length;
    const hits = action.targets.map((target, index) =>
      rulesetOf(arm).roll(shotAt(action, target, ledger.sender), rolls.slice(index * each, (index + 1) * each)),
    );
    await announce({ message: ledger.request.parent, attacker, weapon: arm.item, hits }, ledger);
  },
};

function armed({ subject, weapon, targets }: Attack): { attacker: Actor; arm: Arm } {
  const attacker = subjectModel(subject).parent;
  const scene = sceneAt(subject) ?? (targets[0] && sceneAt(targets[0].ref));
  return { attacker, arm: armOf(attacker, weapon.id, scene) };
}

export function mayAttack(attacker: Actor, arm: Arm, user: User): boolean {
  return owns(user, attacker) || rulesetOf(arm).isCrew(attacker, arm, user);
}

/** One target's part of an attack. Overrides count only from a GM. */
export function shotAt(action: Attack, target: Target, sender: User): Shot<Arm> {
  const overrides = sender.isGM ? target.overrides : {};
  const { facing = target.sighting.facing, cover = target.sighting.cover } = overrides;
  const sighting = { ...target.sighting, facing, cover };
  return { ...armed(action), action, sender, target: { ...target, sighting, overrides } };
}

/** Why nobody, not even a GM, can aim this weapon at this party. */
export function whyNoTarget(shot: Shot<Arm>): Reason | undefined {
  const { attacker, arm, target, sender } = shot;
  const model = modelOf(actorAt(target.ref.uuid));
  if (!model || isHiddenFrom(sender, target.ref)) return { key: "noActor" };
  if (model.isWreck) return { key: "wreckTarget" };
  if (model.parent === attacker) return { key: "selfTarget" };
  if (model.ruleset === arm.ruleset) return rulesetOf(arm).whyImmune(shot);
  return { key: "otherRuleset", words: { weapon: t(`Ruleset.${arm.ruleset}`), target: t(`Ruleset.${model.ruleset}`) } };
}

/** Why the shot fails B4, B5 or B6. A GM may fire it anyway (B9). */
export function whyNoShot({ action, arm, target }: Shot<Arm>): Reason | undefined {
  const { distance, inFieldOfFire, inSight } = target.sighting;
  if (distance === null) {
    const isToken = (uuid: string): boolean => uuid.startsWith("Scene.");
    return isToken(target.ref.uuid) ? { key: isToken(action.subject.uuid) ? "otherScene" : "noToken" } : undefined;
  }
  if (!inRange(distance, arm.range)) return { key: "outOfRange" };
  if (!inFieldOfFire) return { key: "outOfArc" };
  if (inSight === null) return { key: "notViewing" };
  return inSight ? undefined : { key: "noSight" };
}
