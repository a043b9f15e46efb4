import fs from "node:fs";
import path from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { globSync } from "tinyglobby";
import manifest from "../system.json" with { type: "json" };
import { DIST, LIBRARY } from "./project.ts";

export const ZIP_NAME = `${manifest.id}.zip`;

/** The build as Foundry installs it, with `stamp` laid over the manifest at its root. */
export function zipSystem(stamp: Record<string, string> = {}): Uint8Array {
  const read = (file: string): Buffer => fs.readFileSync(path.join(DIST, file));
  const stamped = { ...JSON.parse(read("system.json").toString()), ...stamp };
  // LevelDB makes a new lock and log whenever it opens a pack.
  const files = globSync("**", { cwd: DIST, ignore: [`${LIBRARY}/**`, "packs/*/{LOCK,LOG,LOG.old}"] }).toSorted();
  return zipSync({
    ...Object.fromEntries(files.map((file) => [file, read(file)])),
    "system.json": strToU8(`${JSON.stringify(stamped, null, 2)}\n`),
  });
}

export function unzipInto(folder: string, zip: Uint8Array): void {
  for (const [file, bytes] of Object.entries(unzipSync(zip))) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), bytes);
  }
}
