import { modelOf } from "../../data/actors/actor-model.ts";
import type { Repair } from "../../data/messages/action.ts";
import { actorAt, refTo } from "../../data/ref.ts";
import { withChanges } from "../../platform/generation.ts";
import { systemPath, t } from "../../platform/text.ts";
import { startAttack } from "../attack/start.ts";
import { request } from "../request.ts";
import { deleteIfConfirmed, inOrder, type Value } from "./editing.ts";
import { editChanges, effectsOf, newChange } from "./effects.ts";

/** What the buttons need of the sheet that they are on. */
export interface Host {
  actor: Actor;
  element: HTMLElement;
  effectStats: Record<string, string>;
  render(): Promise<unknown>;
  save(name: string, value: Value): Promise<unknown>;
}

/** Button handlers by `data-action`. Foundry calls each with the sheet as `this`. */
export type Actions<Sheet> = Record<string, (this: Sheet, event: PointerEvent, button: HTMLElement) => unknown>;

/** The weapon whose row holds this element, and who bears it: the sheet's actor, or the vehicle that it rides in. */
export function armAt(actor: Actor, element: EventTarget | null): { bearer: Actor; id: string } | undefined {
  const row = (element as Partial<Element> | null)?.closest?.<HTMLElement>("[data-arm-id]");
  return row ? { bearer: actorAt(row.dataset.bearer!) ?? actor, id: row.dataset.armId! } : undefined;
}

function weaponAt({ actor }: Host, button: HTMLElement): Item {
  return actor.items.get(armAt(actor, button)!.id)!;
}

function effectAt({ actor }: Host, button: HTMLElement): ActiveEffect {
  return effectsOf(actor)[Number(button.closest<HTMLElement>("[data-effect]")!.dataset.effect)]!;
}

export const ACTOR_ACTIONS: Actions<Host> = {
  attack(event, button) {
    const { bearer, id } = armAt(this.actor, button)!;
    return startAttack(bearer, id, { skipDialog: event.shiftKey });
  },

  repair(_event, { dataset: { part, id } }) {
    const subject = refTo(this.actor);
    return request({ kind: "repair", subject, part: part as Repair["part"], ...(id && { system: id }) });
  },

  async addWeapon() {
    const { actor } = this;
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
    const data = { name: t("Sheet.newWeapon"), type: `${modelOf(actor)!.ruleset}Weapon`, sort };
    const [weapon] = (await actor.createEmbeddedDocuments("Item", [data as never])) ?? [];
    await openSheetOf(weapon);
  },

  openWeapon(_event, button) {
    return openSheetOf(weaponAt(this, button));
  },

  deleteWeapon(_event, button) {
    return deleteIfConfirmed(weaponAt(this, button));
  },

  addEffect() {
    const changes = withChanges([newChange(this.effectStats)]);
    const data = { name: t("Sheet.newEffect"), img: systemPath("assets/icons/arc.svg"), ...changes };
    return this.actor.createEmbeddedDocuments("ActiveEffect", [data]);
  },

  openEffect(_event, button) {
    return openSheetOf(effectAt(this, button));
  },

  deleteEffect(_event, button) {
    return deleteIfConfirmed(effectAt(this, button));
  },

  addChange(_event, button) {
    const effect = effectAt(this, button);
    return inOrder(this, () => editChanges(effect, (changes) => changes.push(newChange(this.effectStats))));
  },

  deleteChange(_event, button) {
    const effect = effectAt(this, button);
    const row = Number(button.dataset.id);
    return inOrder(this, () => editChanges(effect, (changes) => changes.splice(row, 1)));
  },
};

export async function openSheetOf(document: Actor | Item | ActiveEffect | undefined): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
}
