import { takeLock } from "./damage.ts";
import { checkHit, checkUnitHit } from "./locks.ts";
import { checkVehicle, systemBehind } from "./systems.ts";
import { D6 } from "./target-lock.ts";
import type { SkirmishOdds, SkirmishUnit, SkirmishVehicle, UnitOdds, UnitVolley, Volley } from "./types.ts";
import { checkUnit, takeUnitLock } from "./units.ts";
import { weighVolley } from "./volley.ts";

/** The exact odds of a volley on a vehicle, from the same step that resolves its damage. */
export function odds(vehicle: SkirmishVehicle, volley: Volley): SkirmishOdds {
  checkVehicle(vehicle);
  checkHit("volley", volley);
  const { hpLost, destroyed, states } = weighVolley(vehicle, volley, {
    die: volley.die ?? D6,
    step: (target, rolled) => takeLock(target, volley, rolled).vehicle,
    // After the same number of locks, Shield lost is the same too: only the struck system can differ.
    stateOf: (target) => systemBehind(target, volley.facing).condition,
  });
  const condition = {
    undamaged: states.get("undamaged") ?? 0,
    minor: states.get("minor") ?? 0,
    major: states.get("major") ?? 0,
  };
  return { hpLost, destroyed, condition };
}

/** The exact odds of a volley on a unit. */
export function unitOdds(unit: SkirmishUnit, volley: UnitVolley): UnitOdds {
  checkUnit(unit);
  checkUnitHit("volley", volley);
  const { hpLost, destroyed } = weighVolley(unit, volley, {
    die: D6,
    step: (target, rolled) => takeUnitLock(target, volley, rolled).unit,
    stateOf: (target) => target.sustainedPool,
  });
  return { hpLost, destroyed };
}
