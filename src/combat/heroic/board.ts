import { shapeOf } from "../../battlefield/shapes.ts";
import { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { berthsOf, type Berth } from "../../data/actors/seating.ts";
import type { Board } from "../../data/messages/action.ts";
import { actorAt, refOn, refTo, sceneAt, tokensOf, type Ref } from "../../data/ref.ts";
import { refuse } from "../../platform/refusal.ts";
import { gap, inRange, type Seat } from "../../rules/index.ts";
import type { Ledger } from "../ledger.ts";
import { owns, subjectModel, subjectOfType, type Play } from "../play.ts";

/** Boarding, changing seats and getting out. Passengers' tokens and lent ownership follow by themselves. */
export const BOARD: Play<Board> = {
  authorise({ subject, seat, character }, sender) {
    const vehicle = subjectOfType(subject, HeroicVehicleModel);
    const ownsVehicle = owns(sender, vehicle.parent);
    if (!character) {
      const occupant = actorAt(vehicle.occupants[seat] ?? "");
      return ownsVehicle || (occupant && owns(sender, occupant)) ? undefined : refuse("notOwner");
    }
    const rider = subjectModel(character).parent;
    if (!owns(sender, rider)) refuse("notOwner");
    return ownsVehicle || isWelcome(rider, vehicle) ? undefined : { key: "boardingStranger" };
  },

  check({ subject, seat, character }) {
    const vehicle = subjectOfType(subject, HeroicVehicleModel);
    seatOf(vehicle, seat);
    if (!character) return vehicle.occupants[seat] ? undefined : refuse("seatEmpty");
    const rider: unknown = subjectModel(character);
    if (rider === vehicle) refuse("ownSeat");
    if (subjectModel(character).isVehicle) refuse("vehicleInSeat");
    if (!(rider instanceof HeroicCharacterModel)) refuse("notCharacter");
    if (vehicle.isWreck) refuse("boardWreck");
    if (vehicle.passengers.some((passenger) => passenger.seat.id === seat)) refuse("seatTaken");
  },

  mentions: mentionedBy,

  async resolve(action, ledger) {
    const { subject, seat, character } = action;
    const vehicle = subjectOfType(subject, HeroicVehicleModel);
    const { role } = seatOf(vehicle, seat);
    if (!character) {
      const [leaver = null] = mentionedBy(action);
      await ledger.apply(subject, () => ({
        story: { type: "left", character: leaver, role },
        state: { occupants: { [seat]: "" } },
      }));
      return;
    }
    const rider = subjectModel(character).parent;
    const ref = refOn(rider, sceneAt(subject));
    // The tokens of a sidebar vehicle are about to be given this seat by it.
    const isElsewhere = ({ vehicle: other }: Berth): boolean =>
      other !== vehicle && (vehicle.parent.isToken || other.parent.token?.actorId !== vehicle.parent.id);
    const others = berthsOf(rider).filter(isElsewhere);
    // The new seat is taken first, so that an interruption cannot leave the character in none.
    await ledger.apply(subject, () => ({
      story: { type: "boarded", character: ref, role },
      state: { occupants: { ...occupantsWithout(vehicle, rider), [seat]: rider.uuid } },
    }));
    await unseat(ledger, ref, others);
  },
};

/** Whoever gets in or out, as they are known on the vehicle's scene. */
function mentionedBy({ subject, seat, character }: Board): Ref[] {
  const rider = actorAt(character?.uuid ?? subjectOfType(subject, HeroicVehicleModel).occupants[seat] ?? "");
  return rider ? [refOn(rider, sceneAt(subject))] : [];
}

/** Takes a character out of these seats. */
export async function unseat(ledger: Ledger, character: Ref, berths: Berth[]): Promise<void> {
  const rider = subjectModel(character).parent;
  for (const { vehicle, seat } of berths) {
    const ref = refTo(vehicle.parent);
    await ledger.apply(ref, () => ({
      story: { type: "left", character, role: seat.role },
      state: { occupants: occupantsWithout(subjectOfType(ref, HeroicVehicleModel), rider) },
    }));
  }
}

function occupantsWithout({ occupants }: HeroicVehicleModel, rider: Actor): Record<string, string> {
  return Object.fromEntries(Object.entries(occupants).map(([id, uuid]) => [id, uuid === rider.uuid ? "" : uuid]));
}

function seatOf(vehicle: HeroicVehicleModel, id: string): Seat {
  return vehicle.seats.find((seat) => seat.id === id) ?? refuse("noSeat");
}

/** Whether a character stands within one grid space of a vehicle. */
export function isBeside(rider: TokenDocument, vehicle: TokenDocument): boolean {
  return rider.parent === vehicle.parent && inRange(gap(shapeOf(rider), shapeOf(vehicle)) / rider.parent!.grid.size, 1);
}

/** A player needs nobody's leave to take a seat in a friendly or neutral vehicle that is at hand. */
function isWelcome(rider: Actor, vehicle: HeroicVehicleModel): boolean {
  const isOpen = (token: TokenDocument): boolean =>
    !token.hidden && (token.disposition ?? -1) >= CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  return tokensOf(vehicle.parent).some((token) => isOpen(token) && tokensOf(rider).some((own) => isBeside(own, token)));
}
