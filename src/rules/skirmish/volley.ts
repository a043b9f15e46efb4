import { checkWhole } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { D6, targetLock } from "./target-lock.ts";
import type { DamageRoll, Shots, UnitOdds } from "./types.ts";

/** How a kind of target takes one lock. `stateOf` is all that, HP aside, can differ after equally many locks. */
type Damage<Target, State> = {
  die: number;
  step: (target: Target, rolled: DamageRoll) => Target;
  stateOf: (target: Target) => State;
};
/** Every history that leaves the target in one state. It keeps its starting HP; `lost[n]` is the chance of n lost. */
type Branch<Target> = { target: Target; lost: number[] };
type Face = { rolled: DamageRoll; chance: number };

/**
 * Follows the target one lock at a time, and weighs each depth by the chance of exactly that many locks. What a lock
 * does never depends on the HP left, so histories that differ only in HP share a branch and are stepped once.
 */
export function weighVolley<Target extends { hp: number }, State>(
  target: Target,
  { shots, lockNumber }: Shots,
  damage: Damage<Target, State>,
): UnitOdds & { states: Map<State, number> } {
  checkWhole("volley.shots", shots, 0, LIMITS.shots);
  const shot = facesOf(D6).map((roll) => targetLock(roll, lockNumber));
  const locking = shot.filter((result) => result !== "miss").length;
  const critical = shot.filter((result) => result === "critical").length / locking;
  const faces = [
    { rolled: { critical: true }, chance: critical },
    ...facesOf(damage.die).map((roll) => ({ rolled: { roll }, chance: (1 - critical) / damage.die })),
  ].filter(({ chance }) => chance > 0);

  const hpLost = Array.from({ length: target.hp + 1 }, () => 0);
  const states = new Map<State, number>();
  let branches = new Map([[damage.stateOf(target), { target, lost: [1] }]]);
  for (const [locks, chance] of lockCounts(shots, locking / D6).entries()) {
    if (locks > 0) branches = afterOneLock(branches, faces, damage);
    for (const [state, { lost }] of branches) {
      addLosses(hpLost, lost, chance, 0, target.hp);
      states.set(state, (states.get(state) ?? 0) + chance * lost.reduce((sum, each) => sum + each, 0));
    }
  }
  return { hpLost, destroyed: hpLost[target.hp] ?? 0, states };
}

function afterOneLock<Target extends { hp: number }, State>(
  branches: Map<State, Branch<Target>>,
  faces: Face[],
  { step, stateOf }: Damage<Target, State>,
): Map<State, Branch<Target>> {
  const next = new Map<State, Branch<Target>>();
  for (const { target, lost } of branches.values()) {
    for (const { rolled, chance } of faces) {
      const after = step(target, rolled);
      const state = stateOf(after);
      const branch = next.get(state) ?? { target: { ...after, hp: target.hp }, lost: [] };
      next.set(state, branch);
      addLosses(branch.lost, lost, chance, target.hp - after.hp, target.hp);
    }
  }
  return next;
}

/** Adds `lost`, made `chance` times as likely and `cost` HP worse, into `sum`. Nothing loses more HP than it has. */
function addLosses(sum: number[], lost: number[], chance: number, cost: number, hp: number): void {
  while (sum.length <= Math.min(hp, lost.length - 1 + cost)) sum.push(0);
  for (let before = 0; before < lost.length; before++) {
    const after = Math.min(hp, before + cost);
    sum[after] = (sum[after] ?? 0) + (lost[before] ?? 0) * chance;
  }
}

/** The binomial chance of each number of locks. A 6 always misses, so `chance` is below 1. */
function lockCounts(shots: number, chance: number): number[] {
  let exactly = (1 - chance) ** shots;
  const counts = [exactly];
  for (let locks = 1; locks <= shots; locks++) {
    exactly *= ((shots - locks + 1) / locks) * (chance / (1 - chance));
    counts.push(exactly);
  }
  return counts;
}

function facesOf(die: number): number[] {
  return Array.from({ length: die }, (_, face) => face + 1);
}
