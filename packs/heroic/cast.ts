import { actor, type ActorSource, full, type PackActor } from "../actors.ts";
import { idOf, readSource } from "../sources.ts";
import { armoury } from "../weapons.ts";

type VehicleStats = Record<"handling" | "speed" | "structure" | "armor", number> & { crewLevel?: number | null };
type CharacterStats = Record<"prowess" | "coordination" | "strength" | "willpower" | "resistance" | "drive", number>;
type VehicleSource = ActorSource<VehicleStats> & { seats: string[] };

export function seatId(index: number): string {
  return idOf("seat", index);
}

function vehicleSystem({ stats, seats }: VehicleSource): object {
  return {
    ...stats,
    structure: full(stats.structure),
    seats: seats.map((seat, index) => {
      const [role, exposure] = seat.split(" ");
      return { id: seatId(index), role, exposure };
    }),
  };
}

export function heroicCast(): PackActor[] {
  const { equip } = armoury("heroic");
  const vehicles = Object.entries(readSource<Record<string, VehicleSource>>("heroic/vehicles")).map(([key, source]) =>
    actor(key, source, { type: "heroicVehicle", system: vehicleSystem(source), items: equip(source.weapons) }),
  );
  const characters = Object.entries(readSource<Record<string, ActorSource<CharacterStats>>>("heroic/characters")).map(
    ([key, source]) => {
      const system = { ...source.stats, stamina: { value: source.stats.strength + source.stats.willpower } };
      return actor(key, source, { type: "heroicCharacter", system, items: equip(source.weapons) });
    },
  );
  return [...vehicles, ...characters];
}
