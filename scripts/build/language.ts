import fs from "node:fs";
import path from "node:path";
import deepmerge from "deepmerge";
import { ROOT } from "../project.ts";

/** Merges language fragments into the text of one language file. */
export function mergeLanguage(files: string[]): string {
  const fragments = files.map((file): object => JSON.parse(fs.readFileSync(path.join(ROOT, file), "utf8")));
  return JSON.stringify(deepmerge.all(fragments), null, 2);
}
