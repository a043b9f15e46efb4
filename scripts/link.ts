import fs from "node:fs";
import path from "node:path";
import manifest from "../system.json" with { type: "json" };
import { DIST, fail } from "./project.ts";

const given = process.argv[2] || fail("Name Foundry's user data folder: npm run link -- <folder>");
// npm runs scripts in the project's root, and keeps the folder that the user typed in as INIT_CWD.
const folder = path.resolve(process.env.INIT_CWD ?? ".", given);
const systems =
  [path.join(folder, "Data", "systems"), path.join(folder, "systems")].find((candidate) => fs.existsSync(candidate)) ??
  fail(`${folder} holds no Data/systems folder. Foundry's Configuration screen gives the User Data Path to use.`);

const link = path.join(systems, manifest.id);
if (fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync(DIST)) {
  console.log(`${link} already leads to ${DIST}.`);
} else if (fs.lstatSync(link, { throwIfNoEntry: false })) {
  fail(`${link} already exists, and was left as it is. Move or remove it, then link again.`);
} else {
  // On Windows a junction needs no administrator; elsewhere this is a plain symbolic link.
  fs.symlinkSync(DIST, link, "junction");
  console.log(`Linked ${link} to ${DIST}. Restart Foundry to see ${manifest.title}.`);
}
