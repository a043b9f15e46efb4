// Installs the npm package outside the checkout, from a tarball and from a git URL, then runs and type-checks a
// program that uses it. The git install takes the last commit, and both need the npm registry.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/project.ts";
import { run } from "../../scripts/run.ts";

const CONSUMER = `
import { facingToward, heroic, type Facing } from "hull-down/rules";
import { readRoster } from "hull-down/roster";

const hull = { x: 0, y: 0, width: 1, length: 2, rotation: 0 };
const facing: Facing = facingToward(hull, { x: 0, y: 9 });
// @ts-expect-error This fails to be an error if the types were lost on the way.
const notANumber: number = facing;
const roster = await readRoster(new TextEncoder().encode("Name,HP,Shield,Resolve\\nMule,4,8,3"), "army.csv");
// @ts-expect-error As above.
const notAString: string = roster.actors;
console.log(JSON.stringify([facing, heroic.degreeOf(-1), roster.actors.map((actor) => actor.name)]));
`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hull-down-install-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

const shell = (command: string, cwd: string) => execSync(command, { cwd, encoding: "utf8" }).trim();

async function check(label: string, source: string) {
  const folder = path.join(scratch, label);
  fs.mkdirSync(folder);
  const project = { private: true, type: "module", dependencies: { "hull-down": source } };
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(project));
  fs.writeFileSync(path.join(folder, "main.ts"), CONSUMER);
  shell("npm install --no-audit --no-fund", folder);
  assert(fs.existsSync(path.join(folder, "node_modules/hull-down/dist/hull-down.js")), "The package holds no dist/.");

  for (const [module, moduleResolution] of [
    ["preserve", "bundler"],
    ["nodenext", "nodenext"],
  ]) {
    const compilerOptions = { module, moduleResolution, target: "es2023", strict: true, types: [] };
    fs.writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
    assert(await run("typescript", "tsc", ["-p", folder]), `The types fail under ${moduleResolution}.`);
  }
  assert.deepEqual(JSON.parse(shell("node main.js", folder)), ["front", "failure", ["Mule"]]);
  console.log(`The ${label} install runs, with types.`);
}

const [{ filename }] = JSON.parse(shell(`npm pack --json --pack-destination "${scratch}"`, ROOT));
await check("tarball", `file:../${filename}`);
await check("git", `git+${pathToFileURL(ROOT).href}`);
