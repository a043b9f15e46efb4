import type { HeroicVehicleModel } from "../../../data/actors/heroic-vehicle.ts";
import { t } from "../../../platform/text.ts";
import { heroic } from "../../../rules/index.ts";
import { HullDownActorSheet } from "../actor-sheet.ts";
import { systemField, type Field } from "../controls.ts";
import type { Value } from "../editing.ts";
import { hullFields } from "../hull.ts";
import { loss, poolLoss } from "../repairs.ts";
import { DRIVING_ACTIONS, drivingView } from "./driving.ts";
import { board, editSeats, SEAT_ACTIONS, seatsView } from "./seats.ts";

export class HeroicVehicleSheet extends HullDownActorSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 700, height: 700 },
    actions: { ...SEAT_ACTIONS, ...DRIVING_ACTIONS },
  };

  protected readonly ownTabs = { combat: "heroic-vehicle", damage: "heroic-damage" };
  protected readonly stats = ["handling", "speed", "armor", "structure.max", "crewLevel"];

  override shows(actor: Actor): boolean {
    return actor.type === "heroicCharacter" || super.shows(actor);
  }

  override save(name: string, value: Value): Promise<unknown> {
    if (!name.startsWith("seats.")) return super.save(name, value);
    return editSeats(this.actor, (seats) => foundry.utils.setProperty({ seats }, name, value));
  }

  protected view(): object {
    const { actor } = this;
    const vehicle = actor.system as HeroicVehicleModel;
    const { rules, defence } = vehicle;
    const stat = (path: string, value: number | null, note: string): Field => ({
      ...systemField(actor, path, value),
      note,
    });
    const speed = t("Sheet.bleeding", { lost: rules.speedLoss, cap: heroic.BLEEDING_CAP });
    const armor = t("Sheet.draining", { lost: rules.armorLoss, cap: heroic.DRAINING_CAP });
    const isSturdy = rules.structure >= heroic.STURDY;
    return {
      stats: [
        stat("handling", rules.handling, vehicle.isShaken ? t("Sheet.shaken") : t("Sheet.steady")),
        stat("speed", heroic.currentSpeed(rules), speed),
        stat("armor", heroic.currentArmor(rules), armor),
        stat("crewLevel", null, t("Sheet.crewNote")),
      ],
      defence: { value: defence.value, source: t(`Defence.${defence.source}`) },
      isDown: vehicle.isDown,
      isSturdy,
      sturdiness: t(isSturdy ? "Sheet.sturdy" : "Sheet.fragile", { limit: heroic.STURDY }),
      driving: drivingView(vehicle),
      seats: seatsView(this),
      hull: hullFields(actor),
      losses: [systemField(actor, "speedLoss"), systemField(actor, "armorLoss")],
      repairs: [
        poolLoss(vehicle),
        loss("speed", t("Actor.FIELDS.speed.label"), rules.speedLoss),
        loss("armor", t("Actor.FIELDS.armor.label"), rules.armorLoss),
      ],
    };
  }

  /** A player may bring their character to a vehicle that they only observe. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropActor({ target }: DragEvent, rider: Actor): Promise<null> {
    await board(this.actor, rider, (target as Element).closest<HTMLElement>("[data-seat-id]")?.dataset.seatId);
    return null;
  }
}
