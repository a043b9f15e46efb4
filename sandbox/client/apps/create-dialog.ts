import type { Data } from "../../shared/data.ts";
import type { Document } from "../documents/document.ts";
import { configOf, game } from "../state.ts";
import { group, h, select } from "../ui/dom.ts";
import { DialogV2 } from "./dialog.ts";

export const typeLabel = (documentName: string, type: string): string =>
  game.i18n.localize(configOf(documentName).typeLabels[type] ?? `TYPES.${documentName}.${type}`);

export async function createDialog(
  cls: typeof Document,
  data: Data = {},
  operation: Data = {},
  { types }: { types?: string[] } = {},
): Promise<unknown> {
  const offered = cls.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  if (!offered.length) throw new Error("The array of sub-types to restrict to must not be empty.");
  const title = `Create ${cls.documentName}`;
  const choices = offered.map((type): [string, string] => [type, typeLabel(cls.documentName, type)]);
  const name = h("input", { type: "text", name: "name", autofocus: true });
  const content = h("div", {}, group("Name", name), group("Type", select({ name: "type" }, choices, data.type)));
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
  if (!answer) return null;
  answer.name ||= typeLabel(cls.documentName, answer.type as string);
  return cls.create({ ...data, ...answer }, { renderSheet: true, ...operation });
}
