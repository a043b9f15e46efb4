import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { globSync } from "tinyglobby";
import { ROOT } from "../../scripts/project.ts";
import { zipSystem } from "../../scripts/zip.ts";

export const zip = zipSystem();
export const files = unzipSync(zip);
export const text = (file) => strFromU8(files[file]);
export const manifest = JSON.parse(text("system.json"));

/** Whether the zip holds this file, or a folder of this name with something in it. */
export const ships = (name) => name in files || Object.keys(files).some((file) => file.startsWith(`${name}/`));

/** The first group of each match of `pattern` in the project's files, with the file that it is in. */
export function mentions(glob, pattern) {
  return globSync(glob, { cwd: ROOT }).flatMap((file) => {
    const matches = fs.readFileSync(path.join(ROOT, file), "utf8").matchAll(pattern);
    return Array.from(matches, ([, name]) => ({ file, name }));
  });
}
