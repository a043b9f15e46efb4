import { HeroicWeaponModel } from "../../data/items/heroic-weapon.ts";
import type { SkirmishWeaponModel } from "../../data/items/skirmish-weapon.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, heroic } from "../../rules/index.ts";
import { fieldOfFireName, misfit } from "./arms.ts";
import { choicesOf, systemField } from "./controls.ts";
import { pickArt, saveOnChange, store, type Value } from "./editing.ts";
import { follow } from "./follow.ts";
import { identityView, typeName } from "./header.ts";
import { lock, patch } from "./patch.ts";
import { loadPartials, sheetTemplate } from "./templates.ts";

const { api, sheets } = foundry.applications;

/** The sheet of a weapon of either ruleset. */
export class WeaponSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["hull-down", "hd-sheet-window"],
    position: { width: 520 },
    actions: { pickArt: WeaponSheet.#onPickArt },
  };

  static override PARTS = { sheet: { template: sheetTemplate("weapon") } };

  #unfollow: (() => void) | undefined;

  /** The bearer's Active Effects change the weapon's stats. */
  shows(actor: Actor): boolean {
    return actor === this.item.actor;
  }

  save(name: string, value: Value): Promise<unknown> {
    return store(this.item, { [name]: value });
  }

  protected override async _prepareContext(options: never): Promise<never> {
    await loadPartials();
    const { item } = this;
    const weapon = item.system as SkirmishWeaponModel | HeroicWeaponModel;
    const profile = Object.entries({ range: weapon.currentRange, ...weapon.profile });
    const figures = profile.filter(([, value]) => value === null || typeof value === "number");
    const traits = profile.filter(([, value]) => typeof value === "boolean");
    return {
      ...(await super._prepareContext(options)),
      ...identityView(item, this.isEditable),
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

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const shown = content.querySelector<HTMLElement>(".hd-sheet");
    if (shown && parts.sheet) patch(shown, parts.sheet);
    else super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    saveOnChange(this);
    this.#unfollow = follow(this);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#unfollow?.();
  }

  protected override _toggleDisabled(disabled: boolean): void {
    if (disabled) lock(this.element);
  }

  static #onPickArt(this: WeaponSheet): Promise<void> {
    return pickArt(this.item);
  }
}
