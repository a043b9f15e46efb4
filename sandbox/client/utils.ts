import DOMPurify from "dompurify";
import { asData, type Data, deepClone, equal, isPlain, randomID } from "../shared/data.ts";
import { generation } from "./state.ts";
import { deprecatedIn14, only, unmodelled } from "./strict.ts";

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object && path in object) return (object as Data)[path];
  return path.split(".").reduce((value, key) => (value as Data | undefined)?.[key], object);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys become nested objects at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { inplace = true, overwrite = true, insertKeys = true, ...rest } = options;
  if (!isEmpty(rest)) unmodelled(`mergeObject's ${Object.keys(rest).join(", ")}`);
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const old = target[key];
    if (isPlain(old) && isPlain(value)) mergeObject(old, value, { overwrite });
    else if (key in target ? overwrite || old === undefined : insertKeys) target[key] = value;
  }
  return target;
}

/** What `other` has that `original` lacks or holds differently. */
function diffObject(original: Data, other: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    const inner = isPlain(old) && isPlain(value) ? diffObject(old, value) : undefined;
    if (inner ? !isEmpty(inner) : !equal(old, value)) changes[key] = inner ?? value;
  }
  return changes;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return Array.isArray(value) || isPlain(value) ? Object.keys(value).length === 0 : value == null;
}

export const escapeHTML = (text: unknown): string => Handlebars.escapeExpression(String(text));

/** Foundry's list of allowed tags has no `svg`. */
export const cleanHTML = (html: string): string => DOMPurify.sanitize(html, { USE_PROFILES: { html: true } });

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, ms: number): (...args: A) => void {
  let timer: number | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), ms);
  };
}

export class ForcedDeletion {
  readonly operator = "-=";
}
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
  static create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
}

/** v14's operators, rewritten as the special keys that the store works with and that v14 itself deprecates. */
export function withoutOperators(changes: Data): Data {
  if (generation < 14) return changes;
  const plain: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) deprecatedIn14(`The update key "${key}"`);
    if (value instanceof ForcedDeletion) plain[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) plain[`==${key}`] = value.value;
    else plain[key] = isPlain(value) ? withoutOperators(value) : value;
  }
  return plain;
}

export const utils = {
  cleanHTML,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
  hasProperty: (object: object, path: string): boolean => getProperty(object, path) !== undefined,
  debouncedReload: debounce(() => location.reload(), 250),
  isNewerVersion: (a: string, b: string): boolean => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  objectsEqual(a: unknown, b: unknown): boolean {
    deprecatedIn14("foundry.utils.objectsEqual");
    return equal(asData(a), asData(b));
  },
  ...only(14, { equals: equal }),
  saveDataToFile(data: BlobPart, type: string, name: string): void {
    const href = URL.createObjectURL(new Blob([data], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
};
