import type { Seat } from "../../rules/index.ts";
import { allActors, tokensOf } from "../ref.ts";
import { HeroicVehicleModel } from "./heroic-vehicle.ts";

export interface Berth {
  vehicle: HeroicVehicleModel;
  seat: Seat;
}

/** The Heroic vehicles on one scene, or all of them. */
export function heroicVehicles(scene?: Scene | null): HeroicVehicleModel[] {
  const vehicles = new Set<HeroicVehicleModel>();
  for (const actor of scene ? scene.tokens.map((token) => token.actor) : allActors()) {
    if (actor?.system instanceof HeroicVehicleModel) vehicles.add(actor.system);
  }
  return [...vehicles];
}

/** Every seat that holds the character. A loaded vehicle can be in the sidebar and on several scenes. */
export function berthsOf(character: Actor, scene?: Scene | null): Berth[] {
  if (character.type !== "heroicCharacter") return [];
  const { uuid } = character;
  const berths: Berth[] = [];
  for (const vehicle of heroicVehicles(scene)) {
    for (const seat of vehicle.seats) if (vehicle.occupants[seat.id] === uuid) berths.push({ vehicle, seat });
  }
  return berths;
}

/** Where a character sits. On a scene, only a vehicle that is on that scene counts. */
export function berthOf(character: Actor, scene?: Scene | null): Berth | undefined {
  return berthsOf(character, scene)[0];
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
