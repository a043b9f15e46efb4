import { checkChoice, checkFlag, checkList, checkModifier, checkObject, checkStat, checkWhole } from "../checks.ts";
import { FACINGS } from "../geometry/facing.ts";
import { LIMITS } from "../limits.ts";
import { D6 } from "./target-lock.ts";
import type { DamageRoll, Hit, UnitHit } from "./types.ts";

/** S9: a Critical counts the die at its maximum. */
export function dieCounted({ roll, critical }: DamageRoll, die: number): number {
  return critical || roll === undefined ? die : roll;
}

export function checkUnitHit(field: string, hit: UnitHit): void {
  checkObject(field, hit);
  checkStat(`${field}.force`, hit.force);
  checkStat(`${field}.sustained`, hit.sustained ?? 0);
  checkFlag(`${field}.grievous`, hit.grievous);
}

export function checkHit(field: string, hit: Hit): void {
  checkUnitHit(field, hit);
  checkChoice(`${field}.facing`, hit.facing, FACINGS);
  checkWhole(`${field}.die`, hit.die ?? D6, 1, LIMITS.die);
  checkModifier(`${field}.shieldModifier`, hit.shieldModifier ?? 0);
}

export function checkDamageRoll(field: string, { roll, critical }: DamageRoll, die: number): void {
  checkFlag(`${field}.critical`, critical);
  if (!critical || roll !== undefined) checkWhole(`${field}.roll`, roll, 1, die);
}

export function checkLockCount(locks: readonly DamageRoll[]): void {
  checkList("locks", locks);
  checkWhole("locks.length", locks.length, 0, LIMITS.shots);
}
