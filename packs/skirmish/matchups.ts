import { type Facing, skirmish, type SkirmishVehicle } from "../../src/rules/index.ts";
import type { Unit, Vehicle } from "./forces.ts";

function fresh({ system }: Vehicle): SkirmishVehicle {
  const systems = system.systems.map(({ id, minor, major }) => [id, { condition: "undamaged", minor, major }]);
  return { ...system, hp: system.hp.max, shieldLoss: 0, systems: Object.fromEntries(systems) };
}

/**
 * The exact chance that an undamaged attacker's best weapon destroys a fresh target in the open.
 * Each lock is resolved by itself, so several volleys are one long volley, and Sustained Damage carries over.
 */
export function killChance(attacker: Unit | Vehicle, target: Unit | Vehicle, facing: Facing, volleys: number): number {
  const chances = attacker.items.map(({ system: weapon }) => {
    const volley = { ...weapon, shots: weapon.shots * volleys, lockNumber: attacker.system.aim };
    if ("shield" in target.system) return skirmish.odds(fresh(target as Vehicle), { ...volley, facing }).destroyed;
    const { resolve, hp } = target.system;
    return skirmish.unitOdds({ resolve, hp: hp.max, sustainedPool: 0 }, volley).destroyed;
  });
  return Math.max(...chances);
}
