import type { HeroicCharacterModel } from "../../../data/actors/heroic-character.ts";
import { berthOf, type Berth } from "../../../data/actors/seating.ts";
import { refTo } from "../../../data/ref.ts";
import { t } from "../../../platform/text.ts";
import { openSheetOf, type Actions, type Host } from "../actor-actions.ts";
import { HullDownActorSheet } from "../actor-sheet.ts";
import { armsView, type ArmsView } from "../arms.ts";
import { systemField } from "../controls.ts";
import { saveChanges, type Value } from "../editing.ts";
import { isUnseen, vacate } from "./seats.ts";

interface BerthView {
  name: string;
  img: string | null | undefined;
  seat: string;
  canOpen: boolean;
  /** The vehicle's weapons, for a pilot or a gunner. */
  arms: ArmsView | false;
}

const ABILITIES = ["prowess", "coordination", "strength", "willpower", "resistance", "drive"];
const DAZES = ["stunned", "lostTurn"] as const;

/** Where the character sits: on the scene in view if it can be told, since a loaded vehicle may have been copied. */
function seatOf(character: Actor): Berth | undefined {
  return character.pack ? undefined : (berthOf(character, canvas.scene) ?? berthOf(character));
}

const BERTH_ACTIONS: Actions<Host> = {
  leave() {
    const berth = seatOf(this.actor);
    return berth && vacate(berth.vehicle.parent, berth.seat.id);
  },

  openVehicle() {
    return openSheetOf(seatOf(this.actor)?.vehicle.parent);
  },
};

export class HeroicCharacterSheet extends HullDownActorSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 660, height: 620 }, actions: BERTH_ACTIONS };

  protected readonly ownTabs = { combat: "heroic-character" };
  protected readonly stats = [...ABILITIES, "stamina.max"];

  /** Any vehicle may be the one that the character has just boarded. */
  override shows(actor: Actor): boolean {
    return actor.type === "heroicVehicle" || super.shows(actor);
  }

  override save(name: string, value: Value): Promise<unknown> {
    // Only someone at Stamina 0 can be dying (H25).
    if (name === "system.dying" && value)
      return saveChanges(this.actor, { system: { dying: true, stamina: { value: 0 } } });
    const isDaze = DAZES.some((daze) => name === `system.${daze}`);
    if (!isDaze) return super.save(name, value);
    return super.save(name, value ? (this.actor.system as HeroicCharacterModel).clock.nextTurn : "");
  }

  protected view(): object {
    const { actor } = this;
    const { dazes } = actor.system as HeroicCharacterModel;
    const berth = seatOf(actor);
    return {
      stats: ABILITIES.map((path) => systemField(actor, path)),
      conditions: [
        systemField(actor, "prone"),
        ...DAZES.map((daze) => ({ ...systemField(actor, daze), isFlag: true, value: dazes.includes(daze) })),
        systemField(actor, "dying"),
      ],
      berth: berth && (actor.isOwner || !isUnseen(berth.vehicle.parent)) && berthView(berth, actor.isOwner),
    };
  }
}

function berthView({ vehicle: { parent: vehicle }, seat }: Berth, isOwner: boolean): BerthView {
  return {
    name: refTo(vehicle).name,
    img: vehicle.img,
    seat: `${t(`Role.${seat.role}`)} · ${t(`Exposure.${seat.exposure}`)}`,
    canOpen: vehicle.testUserPermission(game.user, "LIMITED"),
    arms: isOwner && seat.role !== "passenger" && armsView(vehicle, false),
  };
}
