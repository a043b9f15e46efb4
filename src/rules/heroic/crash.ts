import { checkStat } from "../checks.ts";
import { test } from "./degrees.ts";
import { remaining } from "./hits.ts";
import type { CrashResult, HeroicVehicle } from "./types.ts";
import { checkVehicle, currentSpeed } from "./vehicle.ts";

/** H21, H23, W7: the vehicle smashes through, or takes damage that no Armor lessens. `roll` is D6 less D6. */
export function crash(vehicle: HeroicVehicle, { material, roll }: { material: number; roll: number }): CrashResult {
  checkVehicle(vehicle);
  checkStat("material", material);
  const speed = currentSpeed(vehicle);
  const level = Math.min(speed, vehicle.structure);
  const result = test({ level, against: material, roll });
  const damage = result.degree === "failure" ? Math.min(Math.max(speed, material), 2 * speed) : 0;
  const structure = remaining(vehicle.structure, damage);
  return { ...result, vehicle: { ...vehicle, structure }, damage, level, destroyed: damage > 0 && structure === 0 };
}
