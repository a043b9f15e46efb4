import type { HeroicVehicleModel, Loan } from "../data/actors/heroic-vehicle.ts";

/**
 * Lends a vehicle to the players of its crew, and takes it back when they get out. The pilot's players own it for the
 * while, so that Foundry lets them drag and turn it; a gunner's may look at it.
 */
export async function lendToCrew(vehicle: HeroicVehicleModel): Promise<void> {
  const actor = vehicle.parent;
  const ownership: Record<string, number> = {};
  const loans: Loan[] = [];
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    const present = actor.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
    // A level that the GM has set during the loan is the user's own.
    const own = vehicle.loans.find((loan) => loan.user === user.id && loan.lent === present)?.level ?? present;
    const level = Math.max(own, levelFromSeats(vehicle, user));
    if (level > own) loans.push({ user: user.id, level: own, lent: level });
    if (level !== present) ownership[user.id] = level;
  }
  if (Object.keys(ownership).length === 0 && loans.length === vehicle.loans.length) return;
  await actor.update({ ownership, system: { loans } } as never);
}

function levelFromSeats(vehicle: HeroicVehicleModel, user: User): number {
  const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const levels = vehicle.passengers
    .filter(({ character }) => character.parent.testUserPermission(user, "OWNER"))
    .map(({ seat }) => ({ pilot: OWNER, gunner: OBSERVER, passenger: NONE })[seat.role]);
  return Math.max(NONE, ...levels);
}
