import { checkCount, checkObject, checkStat } from "../checks.ts";
import { checkDamageRoll, checkLockCount, checkUnitHit, dieCounted } from "./locks.ts";
import { D6 } from "./target-lock.ts";
import type { DamageRoll, SkirmishUnit, UnitDamage, UnitHit, UnitLock, WoundResult } from "./types.ts";

/** A wound takes a total of Resolve plus this. */
const WOUND_MARGIN = 4;

/** S17: normal damage. It is always rolled on a D6, whatever die the weapon uses against vehicles. */
export function woundUnit(target: SkirmishUnit, locks: readonly UnitLock[]): UnitDamage {
  checkLockCount(locks);
  checkUnit(target);
  let unit = target;
  const results = locks.map((lock, index) => {
    checkUnitHit(`locks[${index}]`, lock);
    checkDamageRoll(`locks[${index}]`, lock, D6);
    const step = takeUnitLock(unit, lock, lock);
    unit = step.unit;
    return step.result;
  });
  return { unit, defeated: unit.hp === 0, results };
}

/** S17: points applied by hand. A defeated unit ignores them. */
export function sustainUnit(unit: SkirmishUnit, points: number): SkirmishUnit {
  checkUnit(unit);
  checkStat("points", points);
  return unit.hp === 0 ? unit : suffer(unit, 0, points);
}

/** One lock on a unit: the step that both damage and odds are built from. */
export function takeUnitLock(
  target: SkirmishUnit,
  { force, sustained, grievous }: UnitHit,
  rolled: DamageRoll,
): { unit: SkirmishUnit; result: WoundResult } {
  const roll = dieCounted(rolled, D6);
  const critical = rolled.critical ?? false;
  const total = roll + force;
  const needed = target.resolve + WOUND_MARGIN;
  const outcome = target.hp === 0 ? "ignored" : critical || total >= needed ? "wound" : "none";
  const cost = outcome === "wound" ? (grievous ? 2 : 1) : 0;
  const unit = outcome === "ignored" ? target : suffer(target, cost, sustained ?? 0);
  return { unit, result: { outcome, roll, critical, force, total, needed, hp: unit.hp } };
}

/** Each Resolve's worth of points in the pool turns into 1 more HP lost. */
function suffer(unit: SkirmishUnit, hpLost: number, points: number): SkirmishUnit {
  const pool = unit.sustainedPool + points;
  const perHp = Math.max(1, unit.resolve);
  return { ...unit, hp: Math.max(0, unit.hp - hpLost - Math.floor(pool / perHp)), sustainedPool: pool % perHp };
}

export function checkUnit(unit: SkirmishUnit): void {
  checkObject("unit", unit);
  checkStat("unit.resolve", unit.resolve);
  checkStat("unit.hp", unit.hp);
  checkCount("unit.sustainedPool", unit.sustainedPool);
}
