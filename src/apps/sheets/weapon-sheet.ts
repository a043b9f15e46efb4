import { HeroicWeaponModel } from "../../data/items/heroic-weapon.ts";
import type { SkirmishWeaponModel } from "../../data/items/skirmish-weapon.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, heroic } from "../../rules/index.ts";
import { fieldOfFireName, misfit } from "./arms.ts";
import { choicesOf, systemField } from "./controls.ts";
import { saveChanges, type Value } from "./editing.ts";
import { typeName } from "./header.ts";
import { LiveSheetMixin } from "./live-sheet.ts";
import { sheetTemplate } from "./templates.ts";

const { api, sheets } = foundry.applications;

/** The sheet of a weapon of either ruleset. */
export class WeaponSheet extends LiveSheetMixin(api.HandlebarsApplicationMixin(sheets.ItemSheetV2)) {
  static override DEFAULT_OPTIONS: object = { position: { width: 520 } };

  static override PARTS = { sheet: { template: sheetTemplate("weapon") } };

  /** The bearer's Active Effects change the weapon's stats. */
  shows(actor: Actor): boolean {
    return actor === this.item.actor;
  }

  save(name: string, value: Value): Promise<unknown> {
    return saveChanges(this.item, { [name]: value });
  }

  protected override async _prepareContext(options: never): Promise<never> {
    const { item } = this;
    const weapon = item.system as SkirmishWeaponModel | HeroicWeaponModel;
    const profile = Object.entries({ range: weapon.currentRange, ...weapon.profile });
    const figures = profile.filter(([, value]) => value === null || typeof value === "number");
    const traits = profile.filter(([, value]) => typeof value === "boolean");
    return {
      ...(await super._prepareContext(options)),
      type: typeName(item),
      problem: item.actor && misfit(item.actor, { name: item.name, ruleset: weapon.ruleset }),
      figures: figures.map(([path, value]) => systemField(item, path, value as number | null)),
      kind: weapon instanceof HeroicWeaponModel && {
        ...systemField(item, "kind"),
        choices: choicesOf("Kind", heroic.KINDS),
      },
      traits: traits.map(([path]) => ({ ...systemField(item, path), note: t(`Weapon.FIELDS.${path}.hint`) })),
      facings: FACINGS.map((id) => ({ id, label: t(`Facing.${id}`), isOn: weapon.fieldOfFire[id] })),
      fieldOfFire: fieldOfFireName(weapon.facings),
      notes: systemField(item, "notes"),
    } as never;
  }
}
