import type { Data } from "../../shared/data.ts";
import { game } from "../state.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function descend(root: Document | undefined, path: string[]): Document | null {
  const [type, id = "", ...rest] = path;
  if (!root || !type) return root ?? null;
  if (root.documentName !== "Token") return descend(root.getEmbeddedDocument(type, id), rest);
  const { actor, actorLink } = root as TokenDocument;
  if (actorLink) throw new Error(`${type} is not a valid embedded Document within the Token Document`);
  return descend(actor ?? undefined, rest);
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  const [type = "", id, ...path] = uuid?.split(".") ?? [];
  if (type !== "Compendium") return descend(game.collections.get(type)?.get(id), path);
  // Only a pack's index can be read without waiting: a name and a picture, and no `system`.
  const entry: Data | undefined = game.packs.get(`${id}.${path[0]}`)?.index.get(path[2]);
  return (entry as Document | undefined) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const [type, scope, pack, , id = "", ...path] = uuid?.split(".") ?? [];
  if (type !== "Compendium") return fromUuidSync(uuid);
  return descend(await game.packs.get(`${scope}.${pack}`)?.getDocument(id), path);
}
