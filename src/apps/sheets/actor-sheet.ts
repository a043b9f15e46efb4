import { WeaponModel } from "../../data/items/weapon-model.ts";
import { notify } from "../../platform/text.ts";
import { previewArm } from "../canvas/preview.ts";
import { ACTOR_ACTIONS, armAt } from "./actor-actions.ts";
import { armsView, misfit } from "./arms.ts";
import { systemField } from "./controls.ts";
import { saveChanges, type Value } from "./editing.ts";
import { effectStats, effectsView, saveEffect } from "./effects.ts";
import { vitalsView } from "./header.ts";
import { saveHull } from "./hull.ts";
import { LiveSheetMixin } from "./live-sheet.ts";
import { onTabKey, tabsView, type Tabs } from "./tabs.ts";
import { sheetTemplate } from "./templates.ts";

const { api, sheets } = foundry.applications;

/** What the four actor sheets share: the header, the weapons, Active Effects and notes. */
export abstract class HullDownActorSheet extends LiveSheetMixin(api.HandlebarsApplicationMixin(sheets.ActorSheetV2)) {
  static override DEFAULT_OPTIONS: object = {
    window: { resizable: true },
    actions: { ...ACTOR_ACTIONS, openTab: HullDownActorSheet.#onOpenTab },
  };

  static override PARTS = { sheet: { template: sheetTemplate("actor") } };

  /** What is typed into controls named `draft.<key>`, which wait for a button rather than being stored. */
  readonly draft: Record<string, Value> = {};

  #tab = "combat";
  #previewed: ReturnType<typeof armAt>;

  /** The tabs that come before Effects and Notes. */
  protected abstract readonly ownTabs: Tabs;
  /** The paths under `system` that the effect editor offers, besides the weapon bonuses. */
  protected abstract readonly stats: string[];
  /** The context that this type's own tabs need. */
  protected abstract view(): object;

  get effectStats(): Record<string, string> {
    return effectStats(this.actor, this.stats);
  }

  /** Whether the sheet shows anything of this actor. An unlinked token's actor has the id of the one it follows. */
  shows(actor: Actor): boolean {
    return actor === this.actor || (actor.id === this.actor.id && !actor.token);
  }

  async save(name: string, value: Value): Promise<unknown> {
    const [group, key] = name.split(".");
    if (group === "draft") return (this.draft[key!] = value);
    if (group === "effect") return saveEffect(this.actor, name, value);
    if (group === "hull") return saveHull(this.actor, name, value);
    return saveChanges(this.actor, { [name]: value });
  }

  protected override async _prepareContext(options: never): Promise<never> {
    const { actor } = this;
    const identity = await super._prepareContext(options);
    if (actor.limited) return identity as never;
    return {
      ...identity,
      ...vitalsView(actor),
      ...tabsView({ ...this.ownTabs, effects: "effects", notes: "notes" }, this.#tab),
      isGM: game.user.isGM,
      /** An actor in a compendium can be edited, but is not in play. */
      inPlay: this.isEditable && !actor.pack,
      arms: armsView(actor, true),
      effects: this.#tab === "effects" && effectsView(actor, this.effectStats),
      notes: systemField(actor, "notes"),
      ...this.view(),
    } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", onTabKey);
    for (const type of ["pointerover", "focusin"]) {
      this.element.addEventListener(type, ({ target }) => this.#preview(target));
    }
    for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => this.#preview(null));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#preview(null);
  }

  /** A gunner, who may only observe the vehicle, can still take its weapons to the hotbar. */
  protected override _canDragStart(): boolean {
    return true;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const arm = armAt(this.actor, event.target);
    const weapon = arm?.bearer.items.get(arm.id);
    if (weapon) event.dataTransfer?.setData("text/plain", JSON.stringify(weapon.toDragData()));
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const weapon: unknown = item.system;
    const problem = weapon instanceof WeaponModel && misfit(this.actor, { name: item.name, ruleset: weapon.ruleset });
    if (!problem) return super._onDropItem(event, item);
    notify("warn", problem);
    return null;
  }

  #preview(target: EventTarget | null): void {
    const [last, arm] = [this.#previewed, armAt(this.actor, target)];
    if (arm?.id === last?.id && arm?.bearer === last?.bearer) return;
    this.#previewed = arm;
    if (last) previewArm(last.bearer, null);
    if (arm) previewArm(arm.bearer, arm.id);
  }

  static async #onOpenTab(this: HullDownActorSheet, _event: PointerEvent, tab: HTMLElement): Promise<void> {
    this.#tab = tab.dataset.id!;
    await this.render();
  }
}
