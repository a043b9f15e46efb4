import { checkChoice, checkFlag, checkStat } from "../checks.ts";
import { DEGREES, isMajorOrBetter } from "./degrees.ts";
import type { Blow, Degree, Effect, Kind, Strike } from "./types.ts";

export const KINDS = ["bashing", "blasting", "slashing", "shooting"] as const satisfies Kind[];

/** H3: the potential effect of each kind, by degree. */
const OFFERS: Record<Kind, Partial<Record<Degree, Effect>>> = {
  bashing: { major: "slam", massive: "stun" },
  blasting: { major: "slam", massive: "stun" },
  slashing: { major: "stun", massive: "kill" },
  shooting: { major: "stun", massive: "kill" },
};

/** H2: the ability that attacks with this kind, and that a character defends against it with. */
export function abilityFor(kind: Kind): "prowess" | "coordination" {
  checkChoice("kind", kind, KINDS);
  return kind === "bashing" || kind === "slashing" ? "prowess" : "coordination";
}

/** H6, H7, H9: a Called Shot, or a shot at a passenger, misses altogether on less than a major. */
export function lands(
  degree: Degree,
  aim: { calledShot?: boolean | undefined; passenger?: boolean | undefined } = {},
): boolean {
  checkChoice("degree", degree, DEGREES);
  checkFlag("calledShot", aim.calledShot);
  checkFlag("passenger", aim.passenger);
  return aim.calledShot || aim.passenger ? isMajorOrBetter(degree) : degree !== "failure";
}

/** H3, H11: what a blow does to anything that `armor` protects, and the effect that it may go on to test for. */
export function strike(
  blow: Blow & { degree: Degree; passenger?: boolean },
  armor: number,
): Omit<Strike, "effectTest"> & { effect: Effect | null } {
  checkStat("damage", blow.damage);
  checkChoice("kind", blow.kind, KINDS);
  if (!lands(blow.degree, blow)) return { hit: false, dealt: 0, armor, damage: 0, effect: null, noTest: "miss" };

  const dealt = blow.degree === "marginal" ? Math.floor(blow.damage / 2) : blow.damage;
  const landed = { hit: true, dealt, armor, damage: dealt - armor };
  const effect = OFFERS[blow.kind][blow.degree];
  if (!effect) return { ...landed, effect: null, noTest: "notOffered" };
  if (landed.damage < 0) return { ...landed, effect: null, noTest: "absorbed" };
  return { ...landed, effect, noTest: null };
}

/** What is left of Structure or Stamina. Damage below 0 heals nothing. */
export function remaining(pool: number, damage: number): number {
  return Math.max(0, pool - Math.max(0, damage));
}
