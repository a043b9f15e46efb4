import { checkChoice, checkCount, checkLength, checkModifier, checkObject, checkStat, refuse } from "../checks.ts";
import { FACINGS } from "../geometry/facing.ts";
import type { Facing } from "../geometry/facing.ts";
import type { Condition, Penalty, SkirmishVehicle, VehicleSystem } from "./types.ts";

/** From best to worst. */
export const CONDITIONS = ["undamaged", "minor", "major"] as const satisfies Condition[];

/** S15: the system behind each facing of a new vehicle. */
export const DEFAULT_FACINGS = {
  front: "weapons",
  right: "drive",
  rear: "core",
  left: "drive",
} as const satisfies Record<Facing, string>;

/** S15: by system id. It has no prototype, so a system called "constructor" finds nothing here. */
export const PRESET_PENALTIES: Readonly<Record<string, { minor: Penalty; major: Penalty }>> = Object.setPrototypeOf(
  {
    weapons: { minor: { aim: 1 }, major: { aim: 2 } },
    drive: { minor: { move: 2 }, major: { move: 4 } },
    core: { minor: { shield: 0 }, major: { shield: 1 } },
  },
  null,
);

/** S15: what the damaged systems take off, each for its present condition only. */
export function penalties(vehicle: SkirmishVehicle): Required<Penalty> {
  checkVehicle(vehicle);
  return sumPenalties(vehicle);
}

export function sumPenalties({ systems }: SkirmishVehicle): Required<Penalty> {
  const sum = { aim: 0, move: 0, shield: 0, resolve: 0 };
  for (const system of Object.values(systems)) {
    const penalty = system.condition === "undamaged" ? undefined : system[system.condition];
    sum.aim += penalty?.aim ?? 0;
    sum.move += penalty?.move ?? 0;
    sum.shield += penalty?.shield ?? 0;
    sum.resolve += penalty?.resolve ?? 0;
  }
  return sum;
}

/** S6: the system that takes a hit on this facing. */
export function systemBehind(vehicle: SkirmishVehicle, facing: Facing): VehicleSystem {
  return findSystem(vehicle, `vehicle.facings.${facing}.system`, vehicle.facings[facing].system);
}

export function findSystem({ systems }: SkirmishVehicle, field: string, id: string): VehicleSystem {
  const system = Object.hasOwn(systems, id) ? systems[id] : undefined;
  return system ?? refuse(field, "one of the vehicle's systems", id);
}

export function checkVehicle(vehicle: SkirmishVehicle): void {
  checkObject("vehicle", vehicle);
  checkStat("vehicle.shield", vehicle.shield);
  checkStat("vehicle.resolve", vehicle.resolve);
  checkStat("vehicle.hp", vehicle.hp);
  checkCount("vehicle.shieldLoss", vehicle.shieldLoss);
  checkObject("vehicle.systems", vehicle.systems);
  for (const [id, system] of Object.entries(vehicle.systems)) {
    checkObject(`vehicle.systems.${id}`, system);
    checkChoice(`vehicle.systems.${id}.condition`, system.condition, CONDITIONS);
    if (system.minor) checkPenalty(`vehicle.systems.${id}.minor`, system.minor);
    if (system.major) checkPenalty(`vehicle.systems.${id}.major`, system.major);
  }
  checkObject("vehicle.facings", vehicle.facings);
  for (const facing of FACINGS) {
    checkObject(`vehicle.facings.${facing}`, vehicle.facings[facing]);
    checkModifier(`vehicle.facings.${facing}.shield`, vehicle.facings[facing].shield ?? 0);
    systemBehind(vehicle, facing);
  }
}

function checkPenalty(field: string, { aim = 0, move = 0, shield = 0, resolve = 0 }: Penalty): void {
  checkStat(`${field}.aim`, aim);
  checkLength(`${field}.move`, move);
  checkStat(`${field}.shield`, shield);
  checkStat(`${field}.resolve`, resolve);
}
