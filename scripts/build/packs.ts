import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import packSources from "../../packs/index.ts";
import manifest from "../../system.json" with { type: "json" };
import { DIST } from "../project.ts";
import { toRecord } from "./pack-records.ts";

/** Compiles each pack that the manifest declares into a LevelDB folder. */
export async function buildPacks(): Promise<void> {
  const sources = packSources();
  const undeclared = Object.keys(sources).find((name) => !manifest.packs.some((pack) => pack.name === name));
  if (undeclared) throw new Error(`The pack "${undeclared}" is not declared in system.json.`);

  // The compiler reads one file for each document.
  const staging = fs.mkdtempSync(path.join(os.tmpdir(), "hull-down-packs-"));
  try {
    for (const pack of manifest.packs) {
      const folder = path.join(staging, pack.name);
      fs.mkdirSync(folder);
      for (const [index, source] of (sources[pack.name] ?? []).entries()) {
        fs.writeFileSync(path.join(folder, `${index}.json`), JSON.stringify(toRecord(source, pack.type)));
      }
      await compilePack(folder, path.join(DIST, pack.path));
    }
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
}
