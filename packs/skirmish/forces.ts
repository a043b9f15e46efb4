import { actor, type ActorSource, full, type PackActor } from "../actors.ts";
import { readSource } from "../sources.ts";
import { armoury, byFacing, type Facing } from "../weapons.ts";

type Penalty = Partial<Record<"aim" | "move" | "shield" | "resolve", number>>;
type UnitStats = Record<"resolve" | "hp" | "aim" | "move", number>;
type Systems = Record<string, { name: string; facings: Facing[]; minor?: Penalty; major?: Penalty }>;

interface VehicleSource extends ActorSource<UnitStats & { shield: number }> {
  armour?: Partial<Record<Facing, number>>;
  systems?: Systems;
}

type UnitSystem = Omit<UnitStats, "hp"> & { hp: { value: number; max: number } };
interface VehicleSystem extends UnitSystem {
  shield: number;
  facings: Record<Facing, { system: string; shield: number }>;
  systems: { id: string; name: string; minor: Penalty; major: Penalty }[];
}
export type Unit = PackActor<UnitSystem, "skirmish">;
export type Vehicle = PackActor<VehicleSystem, "skirmish">;

/** The usual systems, with the preset penalties of S15. */
const USUAL_SYSTEMS: Systems = {
  weapons: { name: "Weapons", facings: ["front"], minor: { aim: 1 }, major: { aim: 2 } },
  drive: { name: "Drive", facings: ["right", "left"], minor: { move: 2 }, major: { move: 4 } },
  core: { name: "Core", facings: ["rear"], major: { shield: 1 } },
};

function vehicleSystem({ name, stats, armour = {}, systems = USUAL_SYSTEMS }: VehicleSource): VehicleSystem {
  const listed = Object.entries(systems);
  const facings = byFacing((facing) => {
    const system = listed.find(([, { facings }]) => facings.includes(facing))?.[0];
    if (!system) throw new Error(`${name} has no system behind its ${facing} facing.`);
    return { system, shield: armour[facing] ?? 0 };
  });
  return {
    ...stats,
    hp: full(stats.hp),
    facings,
    systems: listed.map(([id, { name, minor = {}, major = {} }]) => ({ id, name, minor, major })),
  };
}

export function skirmishForces(): { vehicles: Vehicle[]; units: Unit[] } {
  const { equip } = armoury("skirmish");
  const vehicles = Object.entries(readSource<Record<string, VehicleSource>>("skirmish/vehicles")).map(([key, source]) =>
    actor(key, source, { type: "skirmishVehicle", system: vehicleSystem(source), items: equip(source.weapons) }),
  );
  const units = Object.entries(readSource<Record<string, ActorSource<UnitStats>>>("skirmish/units")).map(
    ([key, source]) => {
      const system = { ...source.stats, hp: full(source.stats.hp) };
      return actor(key, source, { type: "skirmishUnit", system, items: equip(source.weapons) });
    },
  );
  return { vehicles, units };
}
