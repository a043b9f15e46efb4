import { checkFlag, checkStat } from "../checks.ts";
import { checkVehicle, findSystem } from "./systems.ts";
import type { Repair, SkirmishVehicle, VehicleSystem } from "./types.ts";

/** S8, S16: mends what is named, and nothing else. */
export function repair(vehicle: SkirmishVehicle, what: Repair): SkirmishVehicle {
  checkVehicle(vehicle);
  const { hp = vehicle.hp } = what;
  checkStat("hp", hp);
  checkFlag("shield", what.shield);
  checkFlag("systems", what.systems);
  if (what.system !== undefined) findSystem(vehicle, "system", what.system);

  const systems = Object.entries(vehicle.systems).map(([id, system]): [string, VehicleSystem] => [
    id,
    what.systems || id === what.system ? { ...system, condition: "undamaged" } : system,
  ]);
  return { ...vehicle, hp, shieldLoss: what.shield ? 0 : vehicle.shieldLoss, systems: Object.fromEntries(systems) };
}
