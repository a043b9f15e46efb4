import path from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import npmPackage from "../../package.json" with { type: "json" };
import { files, manifest, mentions, ships, text } from "./shipped.ts";

test("every path in the manifest is in the zip", () => {
  const { esmodules, styles, languages, packs, license } = manifest;
  const paths = [...esmodules, ...styles, license, ...[...languages, ...packs].map((entry) => entry.path)];
  expect(paths.filter((name) => !ships(name))).toEqual([]);
});

test("the zip holds the system and nothing else", () => {
  const allowed =
    /^(assets|chunks|lang|packs|styles|templates|tours)\/|^(system\.json|hull-down\.js(\.map)?|[\w-]*LICENSES?(\.md)?)$/;
  expect(Object.keys(files).filter((file) => !allowed.test(file))).toEqual([]);
});

test("nothing of the sandbox or the tests is bundled", () => {
  const maps = Object.keys(files).filter((file) => file.endsWith(".js.map"));
  const sources = maps.flatMap((file) => JSON.parse(text(file)).sources);
  expect(sources).toContainEqual(expect.stringMatching(/src\/main\.ts$/));
  expect(sources.filter((source) => !/\/(src|node_modules)\//.test(source))).toEqual([]);
});

test("the manifest and the npm package agree on the id and the version", () => {
  expect([manifest.id, manifest.version]).toEqual([npmPackage.name, npmPackage.version]);
});

test("every path that the code, templates and tours name is in the zip", () => {
  // Of a path that is finished at run time, only the folder is known.
  const named = mentions(
    "{src,templates,styles,tours}/**",
    /(?:systems\/hull-down\/|systemPath\(\s*["`])((?:[\w.-]+\/)*(?:[\w.-]+\.[a-z]+\b)?)/g,
  )
    .map(({ file, name }) => ({ file, name: name.replace(/\/$/, "") }))
    .filter(({ name }) => name !== "");
  expect(named).not.toEqual([]);
  expect(named.filter(({ name }) => !ships(name))).toEqual([]);
});

test("every file that the stylesheet names is in the zip", () => {
  const urls = mentions("styles/*.css", /url\(["']?(?!data:|#)([^"')]+)/g);
  expect(urls.filter(({ name }) => !ships(path.posix.join("styles", name)))).toEqual([]);
});

test("the script loaded at start-up is at most 60 kB gzipped", () => {
  const loaded = new Set<string>(manifest.esmodules);
  for (const file of loaded) {
    for (const node of parseAst(text(file)).body) {
      if ("source" in node && node.source) loaded.add(path.posix.join(path.posix.dirname(file), node.source.value));
    }
  }
  const bytes = [...loaded].reduce((sum, file) => sum + gzipSync(files[file]).length, 0);
  expect(bytes).toBeLessThanOrEqual(60_000);
});
