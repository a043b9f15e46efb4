import { checkChoice, checkModifier } from "../checks.ts";
import { FACINGS } from "../geometry/facing.ts";
import type { Facing } from "../geometry/facing.ts";
import { checkVehicle, sumPenalties } from "./systems.ts";
import type { ShieldSum, SkirmishVehicle, Thresholds } from "./types.ts";

/** S13: modified Shield, with each term behind it. */
export function shieldSum(vehicle: SkirmishVehicle, facing: Facing, shieldModifier: number = 0): ShieldSum {
  checkApproach(vehicle, facing, shieldModifier);
  return addUpShield(vehicle, vehicle.facings[facing].shield ?? 0, shieldModifier, sumPenalties(vehicle).shield);
}

/** S13: modified Shield, leaving out what a facing or an attack adds. */
export function currentShield(vehicle: SkirmishVehicle): number {
  checkVehicle(vehicle);
  return addUpShield(vehicle, 0, 0, sumPenalties(vehicle).shield).total;
}

/** S5: Minor from modified Shield, and Major from modified Shield + Resolve. */
export function thresholds(vehicle: SkirmishVehicle, facing: Facing, shieldModifier: number = 0): Thresholds {
  checkApproach(vehicle, facing, shieldModifier);
  return thresholdsMet(vehicle, facing, shieldModifier);
}

/** The same, for a vehicle that has been checked already. */
export function thresholdsMet(vehicle: SkirmishVehicle, facing: Facing, shieldModifier: number): Thresholds {
  const penalty = sumPenalties(vehicle);
  const minor = addUpShield(vehicle, vehicle.facings[facing].shield ?? 0, shieldModifier, penalty.shield).total;
  return { minor, major: minor + Math.max(0, vehicle.resolve - penalty.resolve) };
}

function addUpShield(vehicle: SkirmishVehicle, facing: number, attack: number, penalty: number): ShieldSum {
  const { shield: base, shieldLoss: lost } = vehicle;
  return { base, facing, attack, lost, penalty, total: Math.max(0, base + facing + attack - lost - penalty) };
}

function checkApproach(vehicle: SkirmishVehicle, facing: Facing, shieldModifier: number): void {
  checkVehicle(vehicle);
  checkChoice("facing", facing, FACINGS);
  checkModifier("shieldModifier", shieldModifier);
}
