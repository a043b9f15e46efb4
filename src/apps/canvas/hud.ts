import { isBeside } from "../../combat/heroic/board.ts";
import { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { berthOf } from "../../data/actors/seating.ts";
import { SkirmishModel } from "../../data/actors/skirmish-model.ts";
import { refTo, tokenOn } from "../../data/ref.ts";
import { systemPath, t } from "../../platform/text.ts";
import type { Seat } from "../../rules/index.ts";
import { startAttack } from "../attack/start.ts";
import { request } from "../request.ts";
import { dropPointerPreview, previewArm } from "./preview.ts";
import { rangeText, shootersAt } from "./shooters.ts";

interface Button {
  /** The whole action in words, for the tooltip and for screen readers. */
  label: string;
  name: string;
  detail?: string;
  /** An image's path, or else a Font Awesome icon. */
  img?: string;
  icon?: string;
  press(event: MouseEvent): Promise<unknown>;
  hover?(): void;
}

/** Adds to a token's HUD what this user can do with it: attack, board or leave a vehicle, and mark it as acted. */
export async function extendHud(hud: foundry.applications.hud.TokenHUD, html: HTMLElement): Promise<void> {
  const token = hud.object?.document;
  if (!token) return;
  const buttons = [...attackButtons(token), ...seatButtons(token), ...actedButtons(token)];
  if (buttons.length === 0) return;
  const panel = await foundry.applications.handlebars.renderTemplate(systemPath("templates/canvas/hud.hbs"), {
    buttons,
  });
  // The HUD may have been rendered again, or for another token, in the meantime.
  if (hud.object?.document !== token) return;
  html.querySelector(".hd-hud")?.remove();
  html.querySelector(".col.left")?.insertAdjacentHTML("beforeend", panel);
  html.querySelectorAll<HTMLElement>(".hd-hud button").forEach((element, index) => {
    const button = buttons[index]!;
    for (const event of ["pointerenter", "focus"]) element.addEventListener(event, () => button.hover?.());
    for (const event of ["pointerleave", "blur"]) element.addEventListener(event, dropPointerPreview);
    element.addEventListener("click", (event) => {
      void hud.close();
      void button.press(event);
    });
  });
}

function attackButtons(token: TokenDocument): Button[] {
  return shootersAt(token).map(({ actor, token: from, arm }) => ({
    label: t("Canvas.attack", { name: arm.name }),
    name: arm.name,
    detail: [rangeText(arm, token), ...(from === token ? [] : [from.name])].join(" · "),
    img: arm.img,
    press: (event) => startAttack(from, arm.id, { skipDialog: event.shiftKey }),
    hover: () => previewArm(actor, arm.id),
  }));
}

function seatButtons(rider: TokenDocument): Button[] {
  if (!(rider.actor?.system instanceof HeroicCharacterModel) || !rider.actor.isOwner) return [];
  const isAtHand = (token: TokenDocument): boolean =>
    Boolean(token.object?.visible) && !token.isSecret && isBeside(rider, token);
  const berth = berthOf(rider.actor, rider.parent);
  const carrier = berth && tokenOn(berth.vehicle.parent, rider.parent);
  const boarding = rider
    .parent!.tokens.filter(isAtHand)
    .flatMap((vehicle) => freeSeats(vehicle).map((seat) => boardButton(rider, vehicle, seat, vehicle === carrier)));
  return carrier ? [...boarding, leaveButton(carrier, berth.seat)] : boarding;
}

/** Free seats that are alike are offered once, or a bus would fill the screen. */
function freeSeats(token: TokenDocument): Seat[] {
  const vehicle: unknown = token.actor?.system;
  if (!(vehicle instanceof HeroicVehicleModel) || vehicle.isWreck) return [];
  const taken = new Set(vehicle.passengers.map(({ seat }) => seat.id));
  const free = vehicle.seats.filter(({ id }) => !taken.has(id));
  return free.filter(
    (seat) => seat === free.find((each) => each.role === seat.role && each.exposure === seat.exposure),
  );
}

function boardButton(rider: TokenDocument, vehicle: TokenDocument, seat: Seat, isAboard: boolean): Button {
  const role = t(`Role.${seat.role}`);
  return {
    label: isAboard ? t("Canvas.changeSeatTo", { role }) : t("Canvas.boardAs", { vehicle: vehicle.name, role }),
    name: isAboard ? t("Canvas.changeSeat") : t("Canvas.board", { vehicle: vehicle.name }),
    detail: `${role} · ${t(`Exposure.${seat.exposure}`)}`,
    icon: isAboard ? "fa-right-left" : "fa-right-to-bracket",
    press: () => request({ kind: "board", subject: refTo(vehicle), seat: seat.id, character: refTo(rider) }),
  };
}

function leaveButton(vehicle: TokenDocument, seat: Seat): Button {
  const label = t("Canvas.leave", { vehicle: vehicle.name });
  const press = (): Promise<void> =>
    request({ kind: "board", subject: refTo(vehicle), seat: seat.id, character: null });
  return { label, name: label, icon: "fa-right-from-bracket", press };
}

function actedButtons({ actor }: TokenDocument): Button[] {
  const model: unknown = actor?.system;
  if (!(model instanceof SkirmishModel) || model.isDown || !actor?.isOwner) return [];
  const label = model.hasActed ? t("Canvas.unmarkActed") : t("Canvas.markActed");
  return [
    { label, name: label, icon: model.hasActed ? "fa-rotate-left" : "fa-check", press: () => model.toggleActed() },
  ];
}
