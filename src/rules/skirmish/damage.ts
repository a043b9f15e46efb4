import { checkStat } from "../checks.ts";
import { checkDamageRoll, checkHit, checkLockCount, dieCounted } from "./locks.ts";
import { thresholdsMet } from "./shield.ts";
import { checkVehicle, CONDITIONS, systemBehind } from "./systems.ts";
import { D6 } from "./target-lock.ts";
import type { Condition, DamageRoll, Hit, Lock, LockResult, SkirmishVehicle, VehicleDamage } from "./types.ts";

/** S4 to S14: each lock by itself, in the order rolled, against the vehicle as the last one left it. */
export function resolveLocks(target: SkirmishVehicle, locks: readonly Lock[]): VehicleDamage {
  checkLockCount(locks);
  checkVehicle(target);
  let vehicle = target;
  const results = locks.map((lock, index) => {
    checkHit(`locks[${index}]`, lock);
    checkDamageRoll(`locks[${index}]`, lock, lock.die ?? D6);
    const step = takeLock(vehicle, lock, lock);
    vehicle = step.vehicle;
    return step.result;
  });
  return { vehicle, destroyed: vehicle.hp === 0, results };
}

/** S10, S14: points applied by hand. A destroyed vehicle ignores them (S12). */
export function sustain(vehicle: SkirmishVehicle, points: number): SkirmishVehicle {
  checkVehicle(vehicle);
  checkStat("points", points);
  return vehicle.hp === 0 ? vehicle : { ...vehicle, shieldLoss: vehicle.shieldLoss + points };
}

/** One lock on a vehicle: the step that both damage and odds are built from. Grievous plays no part (S11). */
export function takeLock(
  vehicle: SkirmishVehicle,
  hit: Hit,
  rolled: DamageRoll,
): { vehicle: SkirmishVehicle; result: LockResult } {
  const { facing, force } = hit;
  const { system } = vehicle.facings[facing];
  const struck = systemBehind(vehicle, facing);
  const { minor, major } = thresholdsMet(vehicle, facing, hit.shieldModifier ?? 0);
  const roll = dieCounted(rolled, hit.die ?? D6);
  const critical = rolled.critical ?? false;
  if (vehicle.hp === 0) {
    const { condition } = struck;
    return { vehicle, result: { outcome: "ignored", roll, critical, force, minor, major, system, condition, hp: 0 } };
  }

  const total = roll + force;
  const outcome = total >= major ? "major" : total >= minor ? "minor" : "none";
  const condition = outcome === "none" ? struck.condition : worse(struck.condition, outcome);
  const hp = outcome === "major" ? vehicle.hp - 1 : vehicle.hp;
  const shieldLoss = vehicle.shieldLoss + (hit.sustained ?? 0);
  const systems =
    condition === struck.condition ? vehicle.systems : { ...vehicle.systems, [system]: { ...struck, condition } };
  return {
    vehicle: { ...vehicle, hp, shieldLoss, systems },
    result: { outcome, roll, critical, force, total, minor, major, system, condition, hp },
  };
}

/** S7: conditions only worsen. */
function worse(a: Condition, b: Condition): Condition {
  return CONDITIONS.indexOf(a) > CONDITIONS.indexOf(b) ? a : b;
}
