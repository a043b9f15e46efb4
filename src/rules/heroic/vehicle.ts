import { checkFlag, checkObject, checkStat } from "../checks.ts";
import { remaining, strike } from "./hits.ts";
import type { Attrition, HeroicVehicle, StrikeOptions, VehicleHit, VehicleStrike } from "./types.ts";

/** H10: at this Structure or more, only a Called Shot can slam, stun or kill. */
export const STURDY = 8;
/** H18: the most Speed that Bleeding takes in all. */
export const BLEEDING_CAP = 2;
/** H19: the most Armor that Draining takes in all. */
export const DRAINING_CAP = 4;

export function currentSpeed({ speed, speedLoss }: Pick<HeroicVehicle, "speed" | "speedLoss">): number {
  checkStat("vehicle.speed", speed);
  checkStat("vehicle.speedLoss", speedLoss);
  return remaining(speed, speedLoss);
}

export function currentArmor({ armor, armorLoss }: Pick<HeroicVehicle, "armor" | "armorLoss">): number {
  checkStat("vehicle.armor", armor);
  checkStat("vehicle.armorLoss", armorLoss);
  return remaining(armor, armorLoss);
}

/** H10 to H13, H18 to H20: a hit's damage, the effect test that it calls for, then Bleeding and Draining. */
export function strikeVehicle(target: HeroicVehicle, hit: VehicleHit, options: StrikeOptions = {}): VehicleStrike {
  checkVehicle(target);
  checkObject("hit", hit);
  checkFlag("bleeding", hit.bleeding);
  checkFlag("draining", hit.draining);
  checkFlag("structureBefore", options.structureBefore);
  const { effect, ...struck } = strike(hit, currentArmor(target));
  const structure = remaining(target.structure, struck.damage);
  const against = options.structureBefore ? target.structure : structure;

  let { noTest } = struck;
  if (struck.hit && structure === 0) noTest = "disabled";
  else if (effect && against >= STURDY && !hit.calledShot) noTest = "tooSturdy";

  const bleeding = struck.hit && hit.bleeding ? wearDown(currentSpeed(target), target.speedLoss, BLEEDING_CAP) : null;
  const draining = struck.hit && hit.draining ? wearDown(struck.armor, target.armorLoss, DRAINING_CAP) : null;
  const speedLoss = bleeding?.used ?? target.speedLoss;
  const armorLoss = draining?.used ?? target.armorLoss;
  const effectTest = effect && !noTest ? { effect, level: hit.damage, against } : null;
  return { ...struck, vehicle: { ...target, structure, speedLoss, armorLoss }, effectTest, noTest, bleeding, draining };
}

/** H20: one more point, unless the cap is used up or there is nothing left to take. */
function wearDown(current: number, lost: number, cap: number): Attrition {
  const applied = current > 0 && lost < cap;
  return { applied, used: applied ? lost + 1 : lost, cap };
}

export function checkVehicle(vehicle: HeroicVehicle): void {
  checkObject("vehicle", vehicle);
  for (const stat of ["handling", "speed", "structure", "armor", "speedLoss", "armorLoss"] as const) {
    checkStat(`vehicle.${stat}`, vehicle[stat]);
  }
}
