import { allActors, tokensOf } from "../ref.ts";
import { HeroicVehicleModel, type Seat } from "./heroic-vehicle.ts";

export interface Berth {
  vehicle: HeroicVehicleModel;
  seat: Seat;
}

export function heroicVehicles(): HeroicVehicleModel[] {
  return allActors().flatMap(({ system }) => (system instanceof HeroicVehicleModel ? [system] : []));
}

/** Every seat that holds the character. A loaded vehicle can be in the sidebar and on several scenes. */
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

/** The seats that keep a character from sitting in this vehicle too: those on its scene, or off the table as it is. */
export function rivalBerths(character: Actor, vehicle: Actor): Berth[] {
  const placesOf = (actor: Actor): (Scene | null)[] => {
    const scenes = tokensOf(actor).map((token) => token.parent);
    return scenes.length > 0 ? scenes : [null];
  };
  const places = placesOf(vehicle);
  return berthsOf(character).filter((berth) => placesOf(berth.vehicle.parent).some((place) => places.includes(place)));
}
