import { expect, test } from "vitest";
import { manifest, mentions, text } from "./shipped.ts";

/** Foundry takes nested objects and dotted keys alike. */
const keysOf = (node, prefix = "") =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
  );

const keys = new Set<string>(keysOf(JSON.parse(text("lang/en.json"))));
const isGroup = (prefix) => [...keys].some((key) => key.startsWith(prefix));

test("every subtype has a label", () => {
  const labels = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
    Object.keys(types as object).map((type) => `TYPES.${document}.${type}`),
  );
  expect(labels.filter((key) => !keys.has(key))).toEqual([]);
});

test("every key passed to t() exists", () => {
  // The whole first argument, or either side of a choice within it.
  const used = mentions("src/**/*.ts", /"(?<=(?<![\w.])t\(\s*(?:[^,()`]*[?:]\s*)?")([\w.-]+)"(?=\s*[,):])/g);
  expect(used).not.toEqual([]);
  expect(used.filter(({ name }) => !keys.has(`HULLDOWN.${name}`))).toEqual([]);
});

test("every reason for a refusal exists", () => {
  const used = mentions("src/**/*.ts", /(?:\brefuse\(|new Refusal\(|\{ key: )"(\w+)"/g).filter(
    ({ file }) => !/^src\/(rules|roster)\//.test(file),
  );
  expect(used).not.toEqual([]);
  expect(used.filter(({ name }) => !keys.has(`HULLDOWN.Refusal.${name}`))).toEqual([]);
});

test("every key that a template or a tour names exists", () => {
  const used = mentions("{templates,tours}/**", /["'](HULLDOWN(?:\.[\w-]+)+)["']/g);
  expect(used).not.toEqual([]);
  expect(used.filter(({ name }) => !keys.has(name))).toEqual([]);
});

test("every full key in the code exists, as a text or as a group of them", () => {
  const used = mentions("src/**/*.ts", /"(HULLDOWN(?:\.[\w-]+)+)"/g);
  expect(used.filter(({ name }) => !keys.has(name) && !isGroup(`${name}.`))).toEqual([]);
});

test("every key that is finished at run time starts as some key does", () => {
  const starts = mentions("src/**/*.ts", /(?:(?<![\w.])t\(\s*`|`HULLDOWN\.)([\w.-]+)\$\{/g);
  expect(starts.filter(({ name }) => !isGroup(`HULLDOWN.${name}`))).toEqual([]);
});
