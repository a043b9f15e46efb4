import { allActors, tokensOf } from "../ref.ts";
import { HeroicVehicleModel, type Seat } from "./heroic-vehicle.ts";

export interface Berth {
  vehicle: HeroicVehicleModel;
  seat: Seat;
}

export function heroicVehicles(): HeroicVehicleModel[] {
  return allActors().flatMap(({ system }) => (system instanceof HeroicVehicleModel ? [system] : []));
}

/** Every seat that holds the character. There are several when a loaded vehicle has been copied. */
export function berthsOf(character: Actor): Berth[] {
  const { uuid } = character;
  return heroicVehicles().flatMap((vehicle) =>
    vehicle.seats.filter(({ id }) => vehicle.occupants[id] === uuid).map((seat) => ({ vehicle, seat })),
  );
}

/** Where a character sits. On a scene, only a vehicle that is on that scene counts. */
export function berthOf(character: Actor, scene?: Scene | null): Berth | undefined {
  if (character.type !== "heroicCharacter") return undefined;
  const isThere = ({ vehicle }: Berth): boolean => tokensOf(vehicle.parent).some((token) => token.parent === scene);
  return berthsOf(character).find((berth) => !scene || isThere(berth));
}
