import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** Reads one YAML source, such as "skirmish/weapons". */
export function readSource<T>(name: string): T {
  return parse(readFileSync(new URL(`${name}.yaml`, import.meta.url), "utf8")) as T;
}

/** A document's id follows from its key in the sources. Compendium links hold the id: rename freely, but keep keys. */
export function idOf(...keys: (string | number)[]): string {
  return createHash("sha256").update(keys.join("/")).digest("hex").slice(0, 16);
}

export function art(name: string): string {
  return `systems/hull-down/assets/${name}.svg`;
}

/** Looks up a key that one source uses to name an entry of another. */
export function entry<T>(entries: Record<string, T>, key: string): T {
  const found = entries[key];
  if (found === undefined) throw new Error(`The pack sources name "${key}", but do not define it.`);
  return found;
}
