import type { SkirmishVehicleModel } from "../../../data/actors/skirmish-vehicle.ts";
import { t } from "../../../platform/text.ts";
import { FACINGS, skirmish } from "../../../rules/index.ts";
import { HullDownActorSheet } from "../actor-sheet.ts";
import { choicesOf, systemField } from "../controls.ts";
import type { Value } from "../editing.ts";
import { hullFields } from "../hull.ts";
import { loss, poolLoss, type Repairable } from "../repairs.ts";
import { byHandView, SKIRMISH_ACTIONS } from "./by-hand.ts";
import { diagramView } from "./diagram.ts";
import { shieldSumView } from "./shield-sum.ts";
import { editSystems, SYSTEM_ACTIONS, systemsView } from "./systems.ts";

export class SkirmishVehicleSheet extends HullDownActorSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 820, height: 730 },
    actions: { ...SKIRMISH_ACTIONS, ...SYSTEM_ACTIONS },
  };

  protected readonly ownTabs = { combat: "skirmish-vehicle", damage: "skirmish-damage", systems: "skirmish-systems" };
  protected readonly stats = [
    "shield",
    "resolve",
    "aim",
    "move",
    "hp.max",
    ...FACINGS.map((id) => `facings.${id}.shield`),
  ];

  override save(name: string, value: Value): Promise<unknown> {
    if (!name.startsWith("systems.")) return super.save(name, value);
    return editSystems(this.actor, (systems) => foundry.utils.setProperty({ systems }, name, value));
  }

  protected view(): object {
    const { actor } = this;
    const vehicle = actor.system as SkirmishVehicleModel;
    const { rules, current } = vehicle;
    const shield = skirmish.currentShield(rules);
    const systems = Object.entries(rules.systems).map(([id, { condition }]): Repairable => ({
      part: "system",
      id,
      name: vehicle.systemName(id),
      state: t(`Damage.${condition}`),
      isDamaged: condition !== "undamaged",
      isMinor: condition === "minor",
    }));
    const stats = { shield, resolve: current.resolve, aim: current.aim, move: current.move };
    return {
      ...byHandView(this, true),
      ...systemsView(vehicle),
      stats: Object.entries(stats).map(([path, value]) => systemField(actor, path, value)),
      acted: !vehicle.isDown && { isOn: vehicle.hasActed },
      conditions: choicesOf("Damage", skirmish.CONDITIONS),
      diagram: diagramView(vehicle),
      sum: shieldSumView(vehicle),
      hull: hullFields(actor),
      repairs: [poolLoss(vehicle), loss("shield", t("Actor.FIELDS.shield.label"), rules.shieldLoss), ...systems],
    };
  }
}
