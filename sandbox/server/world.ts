import { asData, asSources, type Data, randomID, type Source } from "../shared/data.ts";
import { EMBEDDED, WORLD } from "../shared/hierarchy.ts";
import { DEFAULT_LEVEL, type Generation } from "../shared/protocol.ts";

/** Source data by collection (`actors`, `scenes`…). `settings` may be a map from key to value. */
export type WorldData = Partial<Record<string, object>>;
export type World = WorldData | ((packs: Record<string, Source[]>) => WorldData);

const ROLES = { gm: 4, gm2: 4, player: 1, player2: 1, player3: 1, player4: 1 };
const COLORS = ["#e08a2e", "#c95bc0", "#3d9be0", "#4fb56a", "#d6c53a", "#d9534f"];
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const userId = (name: string): string => name.padEnd(16, "0");

/** Visits a document and everything embedded in it. */
export function walk(type: string, source: Data, visit: (type: string, source: Data) => void): void {
  visit(type, source);
  for (const [child, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const one of asSources(source[field])) walk(child, one, visit);
  }
}

/** Gives stored data its ids, and migrates what v13 stored when the table acts as v14. */
export function adopt(type: string, source: Data, generation: Generation): void {
  walk(type, source, (kind, one) => {
    one._id ??= randomID();
    delete one._key;
    if (generation < 14) return;
    if (kind === "Scene" && !asSources(one.levels).length) one.levels = [{ _id: DEFAULT_LEVEL, name: "Ground" }];
    if (kind !== "ActiveEffect" || !one.changes) return;
    const changes = asSources(one.changes).map(({ mode, ...rest }) => ({ ...rest, type: CHANGE_TYPES[Number(mode)] }));
    one.system = { ...asData(one.system), changes };
    delete one.changes;
  });
}

export function loadWorld(given: WorldData, generation: Generation): Record<string, Source[]> {
  const data = structuredClone(given);
  data.users ??= Object.entries(ROLES).map(([name, role], i) => ({ _id: userId(name), name, role, color: COLORS[i] }));
  if (!Array.isArray(data.settings)) {
    data.settings = Object.entries(asData(data.settings)).map(([key, value]) => ({
      key,
      value: JSON.stringify(value),
    }));
  }
  const world: Record<string, Source[]> = {};
  for (const [type, field] of Object.entries(WORLD)) {
    world[field] = asSources(data[field]);
    for (const source of world[field]) adopt(type, source, generation);
  }
  const [first] = world.scenes ?? [];
  if (first && !world.scenes?.some(({ active }) => active)) first.active = true;
  return world;
}
