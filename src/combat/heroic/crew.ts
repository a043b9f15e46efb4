import type { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import type { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import type { Seat } from "../../rules/index.ts";
import { owns } from "../play.ts";

/** Whether a character of this user's holds a seat with one of the roles. */
export function holdsSeat(user: User, vehicle: HeroicVehicleModel, ...roles: Seat["role"][]): boolean {
  return vehicle.passengers.some(({ seat, character }) => roles.includes(seat.role) && owns(user, character.parent));
}

/**
 * Who works a mounted weapon: a gunner, the user's own if they have one, else the pilot (H2).
 * A user who does not own the vehicle fires only through a character of their own.
 * "crew" is the vehicle's own crew; undefined means that nobody can.
 */
export function gunnerOf(vehicle: HeroicVehicleModel, user: User): HeroicCharacterModel | "crew" | undefined {
  const gunners = vehicle.passengers
    .filter(({ seat, character }) => seat.role === "gunner" && character.canAct)
    .map(({ character }) => character);
  const own = gunners.find(({ parent }) => owns(user, parent));
  if (own || !(owns(user, vehicle.parent) || holdsSeat(user, vehicle, "pilot"))) return own;
  return gunners[0] ?? (vehicle.hasAbleDriver ? (vehicle.pilot ?? "crew") : undefined);
}
