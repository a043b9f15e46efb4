import manifest from "../../system.json" with { type: "json" };

type Source = Record<string, unknown>;

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Scene: "scenes",
};

/** The fields of each collection's documents that a pack stores as records of their own. */
const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  delta: ["items", "effects"],
  items: ["effects"],
  journal: ["pages", "categories"],
  regions: ["behaviors"],
  scenes: ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "tokens", "walls"],
  tokens: ["delta"],
};

/** The collections whose documents have `_stats`. Placed objects, such as tokens and walls, have none. */
const STAMPED = new Set(["actors", "behaviors", "categories", "effects", "items", "journal", "pages", "scenes"]);

/** Foundry migrates a record from its `coreVersion`, and reports an error for one newer than itself. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** A copy of a source document in which it, and everything embedded in it, has its `_key` and `_stats`. */
export function toRecord(source: object, documentType: string): Source {
  const collection = COLLECTIONS[documentType];
  if (!collection) throw new Error(`Packs of ${documentType} documents are not supported.`);
  return keyed({ ...source }, collection, [], []);
}

function keyed(source: Source, collection: string, parentCollections: string[], parentIds: string[]): Source {
  // A token's delta shares its token's id.
  const id = source._id ?? (collection === "delta" ? parentIds.at(-1) : undefined);
  const collections = [...parentCollections, collection];
  if (typeof id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(id)) {
    const what = `${JSON.stringify(source.name ?? "A document")} in ${collections.join(".")}`;
    throw new Error(`${what} needs an _id of 16 letters or digits, not ${JSON.stringify(id)}.`);
  }
  const ids = [...parentIds, id];
  const record: Source = { ...source, _id: id, _key: `!${collections.join(".")}!${ids.join(".")}` };
  if (STAMPED.has(collection)) record._stats = { ...(source._stats as object | undefined), ...STATS };
  for (const field of EMBEDDED[collection] ?? []) {
    const value = source[field] as Source | Source[] | null | undefined;
    if (Array.isArray(value)) record[field] = value.map((child) => keyed(child, field, collections, ids));
    else if (value) record[field] = keyed(value, field, collections, ids);
  }
  return record;
}
