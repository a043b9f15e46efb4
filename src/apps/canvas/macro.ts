import { WeaponModel } from "../../data/items/weapon-model.ts";
import { notify, t } from "../../platform/text.ts";

/** Turns an actor's weapon that is dropped on the hotbar into an attack macro. Anything else is left to Foundry. */
export function onHotbarDrop(bar: { locked: boolean }, data: object, slot: number | string): boolean {
  const { type, uuid = "" } = data as { type?: string; uuid?: string };
  if (type !== "Item" || !/^(Actor|Scene)\./.test(uuid) || bar.locked) return true;
  const item: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  if (!(item instanceof Item && item.actor && item.system instanceof WeaponModel)) return true;
  void assignMacro(item, item.actor, Number(slot));
  return false;
}

async function assignMacro({ id, name, img }: Item, actor: Actor, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", t("Canvas.noScripts"));
  const command = `game.system.api.attack({ attacker: "${actor.uuid}", weapon: "${id}", dialog: true });`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
