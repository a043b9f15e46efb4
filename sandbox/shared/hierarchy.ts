import { applyChanges, asData, asSources, type Data, deepClone, type Source } from "./data.ts";
import type { Write } from "./protocol.ts";

/** Where the world keeps each kind of top-level document. */
export const WORLD: Record<string, string> = {
  User: "users",
  Setting: "settings",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Macro: "macros",
  JournalEntry: "journal",
};

/** Where each kind of document keeps the documents embedded in it. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", Region: "regions", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** An unlinked token's actor: the base actor under the token's delta. A changed item replaces the base's whole. */
export function syntheticSource(base: Source, delta: Data): Source {
  const { items, effects, _id, ...changes } = delta;
  const source = applyChanges(deepClone(base), Object.fromEntries(Object.entries(changes).filter(([, v]) => v)));
  for (const [field, own] of Object.entries({ items, effects })) {
    const merged = new Map([...asSources(source[field]), ...deepClone(asSources(own))].map((one) => [one._id, one]));
    source[field] = [...merged.values()].filter((one) => !one._tombstone);
  }
  return source;
}

/** Makes a write to a list of documents. */
export function writeTo(list: Source[], { action, data }: Pick<Write, "action" | "data">): void {
  for (const entry of data) {
    const index = action === "create" ? -1 : list.findIndex(({ _id }) => _id === entry._id);
    const stored = list[index];
    if (!stored) list.push(deepClone(entry));
    else if (action === "delete") list.splice(index, 1);
    else applyChanges(stored, entry);
  }
}

/** Makes a write to an unlinked token's actor, or to what it owns, in the token's delta. */
export function writeToDelta(token: Source, base: Source, write: Write): void {
  const delta = (token.delta = asData(token.delta));
  if (write.type === "Actor") {
    for (const { _id, ...changes } of write.data) applyChanges(delta, changes);
    return;
  }
  const actor = syntheticSource(base, delta);
  const itemId = write.parent?.split(".")[7];
  const item = asSources(actor.items).find(({ _id }) => _id === itemId);
  const field = write.type === "Item" || item ? "items" : "effects";
  writeTo(asSources(item ? (item.effects ??= []) : actor[field]), write);
  const touched = new Set(item ? [item._id] : write.data.map(({ _id }) => _id));
  const current = new Map(asSources(actor[field]).map((one) => [one._id, one]));
  delta[field] = [
    ...asSources(delta[field]).filter(({ _id }) => !touched.has(_id)),
    ...[...touched].map((_id) => current.get(_id) ?? { _id, _tombstone: true }),
  ];
}
