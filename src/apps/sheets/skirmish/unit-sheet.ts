import type { SkirmishUnitModel } from "../../../data/actors/skirmish-unit.ts";
import { t } from "../../../platform/text.ts";
import { HullDownActorSheet } from "../actor-sheet.ts";
import { systemField } from "../controls.ts";
import { loss, poolLoss } from "../repairs.ts";
import { byHandView, SKIRMISH_ACTIONS } from "./by-hand.ts";

export class SkirmishUnitSheet extends HullDownActorSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 620, height: 480 }, actions: SKIRMISH_ACTIONS };

  protected readonly ownTabs = { combat: "skirmish-unit", damage: "skirmish-damage" };
  protected readonly stats = ["resolve", "aim", "move", "hp.max"];

  protected view(): object {
    const unit = this.actor.system as SkirmishUnitModel;
    const { sustainedPool } = unit.rules;
    const sustained = loss("shield", t("Actor.FIELDS.sustainedPool.label"), sustainedPool);
    return {
      ...byHandView(this, false),
      stats: ["resolve", "aim", "move", "sustainedPool"].map((path) => systemField(this.actor, path)),
      acted: !unit.isDown && { isOn: unit.hasActed },
      repairs: [poolLoss(unit), { ...sustained, state: String(sustainedPool) }],
    };
  }
}
