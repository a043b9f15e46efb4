import { checkChoice, checkCount, checkFlag, checkObject, checkStat } from "../checks.ts";
import { remaining, strike } from "./hits.ts";
import type { CharacterHit, CharacterStrike, Exposure, HeroicCharacter, Role } from "./types.ts";

export const ROLES = ["pilot", "gunner", "passenger"] as const satisfies Role[];
export const EXPOSURES = ["exposed", "protected", "concealed"] as const satisfies Exposure[];

/** H8, H9: the Armor that a seat gives. `override` is the GM switching it on or off for one attack. */
export function seatArmor(exposure: Exposure, armor: number, override?: boolean): number {
  checkChoice("exposure", exposure, EXPOSURES);
  checkStat("armor", armor);
  checkFlag("override", override);
  return (override ?? exposure !== "exposed") ? armor : 0;
}

/** A hit on a character. Its effect is tested even at 0 Stamina, where a kill can still leave them dying. */
export function strikeCharacter(target: HeroicCharacter, hit: CharacterHit): CharacterStrike {
  checkObject("hit", hit);
  const { effect, ...struck } = strike(hit, allResistance(target, hit.armor ?? 0));
  return {
    ...struck,
    character: { ...target, stamina: remaining(target.stamina, struck.damage) },
    effectTest: effect && { effect, level: hit.damage, against: target.strength },
  };
}

/** H23: a passenger's share of a crash. The `damage` returned is what got through, and never below 0. */
export function hurt(
  target: HeroicCharacter,
  damage: number,
  armor: number = 0,
): { character: HeroicCharacter; damage: number } {
  checkStat("damage", damage);
  const taken = Math.max(0, damage - allResistance(target, armor));
  return { character: { ...target, stamina: remaining(target.stamina, taken) }, damage: taken };
}

/** H9: the seat's Armor and the character's own resistance both count. */
function allResistance(character: HeroicCharacter, armor: number): number {
  checkObject("character", character);
  // Stamina is the sum of two stats, so it may pass the limit on one.
  checkCount("character.stamina", character.stamina);
  checkStat("character.strength", character.strength);
  checkStat("character.resistance", character.resistance);
  checkStat("armor", armor);
  return character.resistance + armor;
}
