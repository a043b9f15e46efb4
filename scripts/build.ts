import fs from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { build } from "vite";
import manifest from "../system.json" with { type: "json" };
import { buildLibrary } from "./build/library.ts";
import { buildPacks } from "./build/packs.ts";
import { DIST, fail, ROOT } from "./project.ts";

const COPIED = ["system.json", "LICENSE", "{assets,lang,templates,tours}/**"];

const sources = (patterns: string | string[]): string[] => globSync(patterns, { cwd: ROOT }).toSorted();

/** Clears an earlier build, and refuses to clear anything else. */
function clearDist(): void {
  fs.mkdirSync(DIST, { recursive: true });
  const names = fs.readdirSync(DIST);
  const isBuild = fs.existsSync(path.join(DIST, "styles/hull-down.css")) && !names.includes("package.json");
  if (names.length > 0 && !isBuild)
    fail(`${DIST} holds files that are not a build of Hull Down. Empty it, or set DIST to another folder.`);
  for (const name of names) fs.rmSync(path.join(DIST, name), { recursive: true });
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(path.join(DIST, file)), { recursive: true });
  fs.writeFileSync(path.join(DIST, file), text);
}

clearDist();
write(
  "styles/hull-down.css",
  sources("styles/*.css")
    .map((file) => fs.readFileSync(path.join(ROOT, file), "utf8"))
    .join("\n"),
);
for (const file of sources(COPIED)) fs.cpSync(path.join(ROOT, file), path.join(DIST, file));
await Promise.all([buildLibrary(), buildPacks(), build({ root: ROOT, build: { outDir: DIST } })]);
console.error(`Built ${manifest.title} ${manifest.version} in ${DIST}`);
