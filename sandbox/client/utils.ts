import DOMPurify from "dompurify";
import { type Data, deepClone, isPlain, randomID } from "../shared/data.ts";
import { deprecatedIn14, unmodelled } from "./strict.ts";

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

/** v14 deprecates the keys that delete (`-=`) and replace (`==`). */
export function checkKeys(changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) deprecatedIn14(`The update key "${key}"`);
    if (isPlain(value)) checkKeys(value);
  }
  return changes;
}

export const utils = {
  cleanHTML,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
  debouncedReload: debounce(() => location.reload(), 250),
};
