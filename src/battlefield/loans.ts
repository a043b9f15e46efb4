import type { HeroicVehicleModel, Loan } from "../data/actors/heroic-vehicle.ts";

/**
 * Lends a vehicle to the players of its crew, and takes it back when they get out. The pilot's players own it for the
 * while, so that Foundry lets them drag and turn it; a gunner's may look at it.
 */
export async function lendToCrew(vehicle: HeroicVehicleModel): Promise<void> {
  const actor = vehicle.parent;
  const { NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership: Record<string, number> = {};
  const loans: Loan[] = [];
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    const present = actor.getUserLevel(user) ?? NONE;
    const inherited = (actor.token ? actor.token.baseActor?.getUserLevel(user) : actor.ownership.default) ?? NONE;
    // A level that the GM has set during the loan is the user's own.
    const loan = vehicle.loans.find((each) => each.user === user.id && each.lent === present);
    const own = loan ? loan.level : present === inherited ? null : present;
    const level = Math.max(own ?? inherited, levelFromSeats(vehicle, user));
    // The level that a loan leaves behind is an explicit one, so it is kept in step with the one that it stands for.
    if (level > (own ?? inherited) || (loan && own === null)) loans.push({ user: user.id, level: own, lent: level });
    if (level !== present) ownership[user.id] = level;
  }
  if (JSON.stringify(loans) === JSON.stringify(vehicle.loans)) return;
  await actor.update({ ownership, system: { loans } } as never);
}

function levelFromSeats(vehicle: HeroicVehicleModel, user: User): number {
  const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const levels = vehicle.passengers
    .filter(({ character }) => character.parent.testUserPermission(user, "OWNER"))
    .map(({ seat }) => ({ pilot: OWNER, gunner: OBSERVER, passenger: NONE })[seat.role]);
  return Math.max(NONE, ...levels);
}
