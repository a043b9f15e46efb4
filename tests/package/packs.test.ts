import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import packSources from "../../packs/index.ts";
import { toRecord } from "../../scripts/build/pack-records.ts";
import { unzipInto } from "../../scripts/zip.ts";
import { manifest, ships, zip } from "./shipped.ts";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hull-down-zip-"));
beforeAll(() => unzipInto(scratch, zip));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const sources = packSources();
const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));

describe.each(manifest.packs as { name: string; path: string }[])("the $name pack", (pack) => {
  let documents;
  beforeAll(async () => {
    const folder = path.join(scratch, "extracted", pack.name);
    await extractPack(path.join(scratch, pack.path), folder);
    documents = fs.readdirSync(folder).map((file) => JSON.parse(fs.readFileSync(path.join(folder, file), "utf8")));
  });

  test("reads back whole from the zip", () => {
    expect(documents).not.toEqual([]);
    expect(documents).toHaveLength(sources[pack.name].length);
    expect(byId(documents)).toMatchObject(JSON.parse(JSON.stringify(byId(sources[pack.name]))));
  });

  test("is stamped with the minimum build, embedded documents too", () => {
    const stamped = documents.flatMap((document) => [document, ...(document.items ?? []), ...(document.pages ?? [])]);
    expect(new Set(stamped.map(({ _stats }) => _stats?.coreVersion))).toEqual(
      new Set([manifest.compatibility.minimum]),
    );
  });

  test("names only files that are in the zip", () => {
    const named = Array.from(JSON.stringify(documents).matchAll(/systems\/hull-down\/([\w./-]+)/g), ([, name]) => name);
    expect(named.filter((name) => !ships(name))).toEqual([]);
  });
});

test("every pack is in a folder", () => {
  const filed = manifest.packFolders.flatMap((folder) => folder.packs);
  expect(new Set(filed)).toEqual(new Set(manifest.packs.map((pack) => pack.name)));
});

test("an embedded document's key runs through all of its parents", () => {
  const [scene, token, item] = ["s", "t", "i"].map((letter) => letter.repeat(16));
  const record = toRecord({ _id: scene, tokens: [{ _id: token, delta: { items: [{ _id: item }] } }] }, "Scene");
  const _key = `!scenes.tokens.delta.items!${scene}.${token}.${token}.${item}`;
  expect(record).toMatchObject({ tokens: [{ delta: { items: [{ _key }] } }] });
});

test("a document with a bad id is refused by name", () => {
  const actor = { _id: "a".repeat(16), items: [{ _id: "short", name: "Cannon" }] };
  expect(() => toRecord(actor, "Actor")).toThrow('"Cannon" in actors.items needs an _id of 16 letters or digits');
});
