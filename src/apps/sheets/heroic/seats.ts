import type { HeroicVehicleModel } from "../../../data/actors/heroic-vehicle.ts";
import { actorAt, allActors, isHiddenFrom, refOn, refTo } from "../../../data/ref.ts";
import { notify, t } from "../../../platform/text.ts";
import { heroic, type Seat } from "../../../rules/index.ts";
import { request } from "../../request.ts";
import { openSheetOf, type Actions } from "../actor-actions.ts";
import type { HullDownActorSheet } from "../actor-sheet.ts";
import { choicesOf } from "../controls.ts";
import { inOrder, saveChanges } from "../editing.ts";

export function isUnseen(actor: Actor): boolean {
  return isHiddenFrom(game.user, refTo(actor));
}

export function seatsView(sheet: HullDownActorSheet): object[] {
  const vehicle = sheet.actor.system as HeroicVehicleModel;
  const canBoard = !vehicle.isWreck && !sheet.actor.pack;
  const own = canBoard ? allActors().filter((actor) => actor.type === "heroicCharacter" && actor.isOwner) : [];
  const names = own.map(refTo).toSorted((a, b) => a.name.localeCompare(b.name));
  const choices = { "": t("Sheet.Seat.empty"), ...Object.fromEntries(names.map(({ uuid, name }) => [uuid, name])) };
  const [roles, exposures] = [choicesOf("Role", heroic.ROLES), choicesOf("Exposure", heroic.EXPOSURES)];

  return vehicle.seats.map(({ id, role, exposure }, index) => {
    const uuid = vehicle.occupants[id];
    const occupant = actorAt(uuid ?? "");
    const number = index + 1;
    const label = (key: string): string => t(`Sheet.Seat.${key}`, { number });
    const chosen = sheet.draft[id] ?? "";
    return {
      id,
      number,
      role: { name: `seats.${index}.role`, label: label("role"), value: role, choices: roles },
      exposure: { name: `seats.${index}.exposure`, label: label("exposure"), value: exposure, choices: exposures },
      occupant: uuid && occupantView(occupant, sheet.actor.token?.parent),
      canClear: uuid && !sheet.actor.pack && (sheet.isEditable || occupant?.isOwner),
      picker: own.length > 0 && { name: `draft.${id}`, label: label("pick"), value: chosen, choices, always: true },
    };
  });
}

function occupantView(occupant: Actor | undefined, scene: Scene | null | undefined): object {
  if (!occupant) return { name: t("Sheet.Seat.deleted") };
  const ref = refOn(occupant, scene);
  if (isHiddenFrom(game.user, ref)) return { name: t("Sheet.Seat.unseen") };
  return { name: ref.name, img: occupant.img, canOpen: occupant.testUserPermission(game.user, "LIMITED") };
}

/** Asks for a seat, by default the first free one. The request refuses whoever does not belong in it. */
export async function board(actor: Actor, rider: Actor, seatId: string | undefined): Promise<void> {
  const { seats, passengers } = actor.system as HeroicVehicleModel;
  const seat = seatId ?? seats.find(({ id }) => !passengers.some((passenger) => passenger.seat.id === id))?.id;
  const packed = [rider, actor].find(({ pack }) => pack);
  if (packed) notify("warn", t("Sheet.Seat.inCompendium", { name: packed.name }));
  else if (seat === undefined) notify("warn", t("Sheet.Seat.noneFree"));
  else await request({ kind: "board", subject: refTo(actor), seat, character: refTo(rider) });
}

export function vacate(vehicle: Actor, seat: string): Promise<void> {
  return request({ kind: "board", subject: refTo(vehicle), seat, character: null });
}

/** Foundry cannot update one entry of a list, so every edit writes all of it. */
export function editSeats(actor: Actor, edit: (seats: Seat[]) => unknown): Promise<unknown> {
  const seats = structuredClone((actor.system as HeroicVehicleModel)._source.seats) as Seat[];
  edit(seats);
  return saveChanges(actor, { system: { seats } });
}

export const SEAT_ACTIONS: Actions<HullDownActorSheet> = {
  addSeat() {
    const seat: Seat = { id: foundry.utils.randomID(), role: "passenger", exposure: "protected" };
    return inOrder(this, () => editSeats(this.actor, (seats) => seats.push(seat)));
  },

  deleteSeat(_event, { dataset: { id } }) {
    const remove = (seats: Seat[]): void => {
      const index = seats.findIndex((seat) => seat.id === id);
      if (index >= 0) seats.splice(index, 1);
    };
    return inOrder(this, () => editSeats(this.actor, remove));
  },

  async board(_event, { dataset: { id = "" } }) {
    const rider = actorAt(String(this.draft[id]));
    this.draft[id] = "";
    if (rider) await board(this.actor, rider, id);
    await this.render();
  },

  vacate(_event, { dataset: { id } }) {
    return vacate(this.actor, id!);
  },

  openOccupant(_event, { dataset: { id } }) {
    return openSheetOf(actorAt((this.actor.system as HeroicVehicleModel).occupants[id!] ?? ""));
  },
};
