import { checkModifier, checkWhole } from "../checks.ts";
import type { Degree, TestResult } from "./types.ts";

/** From worst to best. */
export const DEGREES = ["failure", "marginal", "moderate", "major", "massive"] as const satisfies Degree[];

/** H1 */
export function degreeOf(outcome: number): Degree {
  checkModifier("outcome", outcome);
  if (outcome < 0) return "failure";
  if (outcome === 0) return "marginal";
  if (outcome <= 2) return "moderate";
  return outcome <= 4 ? "major" : "massive";
}

/** H1: `roll` is the tester's D6 less the opponent's. */
export function test({ level, against, roll }: { level: number; against: number; roll: number }): TestResult {
  checkModifier("level", level);
  checkModifier("against", against);
  checkRoll("roll", roll);
  const outcome = level + roll - against;
  return { outcome, degree: degreeOf(outcome) };
}

export function isMajorOrBetter(degree: Degree): boolean {
  return degree === "major" || degree === "massive";
}

export function checkRoll(field: string, roll: number): void {
  checkWhole(field, roll, -5, 5);
}
