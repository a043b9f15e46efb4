import { checkModifier, checkWhole } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import type { TargetLock } from "./types.ts";

export const D6 = 6;

/** S2, B7: the highest roll that locks. */
export function lockNumber({
  aim,
  modifier = 0,
  cover = 0,
}: {
  aim: number;
  modifier?: number;
  cover?: number;
}): number {
  checkModifier("aim", aim);
  checkModifier("modifier", modifier);
  checkModifier("cover", cover);
  return aim + modifier - cover;
}

/** S2: whatever the lock number, a 1 is a Critical and a 6 misses. */
export function targetLock(roll: number, needed: number): TargetLock {
  checkWhole("roll", roll, 1, D6);
  checkModifier("lockNumber", needed);
  if (roll === 1) return "critical";
  return roll < D6 && roll <= needed ? "lock" : "miss";
}

/** B10: an even split. Earlier targets take the odd shots. */
export function splitShots(shots: number, targetCount: number): number[] {
  checkWhole("shots", shots, 0, LIMITS.shots);
  checkWhole("targetCount", targetCount, 1, LIMITS.targets);
  return Array.from({ length: targetCount }, (_, target) =>
    Math.floor((shots + targetCount - 1 - target) / targetCount),
  );
}
