import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import npmPackage from "../../package.json" with { type: "json" };
import { DIST, ROOT } from "../../scripts/project.ts";

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "hull down "));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

/** Runs one of the project's scripts as if it were typed in the scratch folder. */
function script(name, args: string[] = [], env = {}) {
  const command = [path.join(ROOT, "node_modules/tsx/dist/cli.mjs"), path.join(ROOT, `scripts/${name}.ts`), ...args];
  return spawnSync(process.execPath, command, {
    cwd: folder,
    env: { ...process.env, INIT_CWD: folder, RELEASE_TAG: "", ...env },
    encoding: "utf8",
  });
}

const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

test("the built rules run in plain Node", () => {
  const rules = pathToFileURL(path.join(DIST, path.relative("dist", npmPackage.exports["./rules"].default))).href;
  const program = `import { heroic } from "${rules}"; console.log(heroic.degreeOf(-1));`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" })).toBe(
    "failure\n",
  );
});

test("the build will not clear a folder that is not a build", () => {
  fs.writeFileSync(path.join(folder, "campaign.txt"), "notes");
  expect(script("build", [], { DIST: folder })).toMatchObject(refusal("not a build of Hull Down"));
  expect(fs.readdirSync(folder)).toEqual(["campaign.txt"]);
});

describe("packaging", () => {
  const REPOSITORY_URL = "https://example.com/owner/name";
  const zipped = () =>
    JSON.parse(strFromU8(unzipSync(fs.readFileSync(path.join(folder, "hull-down.zip")))["system.json"]));

  test("names no address unless it is a release", () => {
    script("package");
    expect(JSON.stringify(zipped())).not.toContain("://");
  });

  test("stamps a release from its tag and repository", () => {
    script("package", [], { RELEASE_TAG: "v1.2.3", REPOSITORY_URL });
    expect(zipped()).toMatchObject({
      id: "hull-down",
      version: "1.2.3",
      url: REPOSITORY_URL,
      manifest: `${REPOSITORY_URL}/releases/latest/download/system.json`,
      download: `${REPOSITORY_URL}/releases/download/v1.2.3/hull-down.zip`,
    });
  });

  test.each([
    ["RELEASE_TAG", { RELEASE_TAG: "main", REPOSITORY_URL }],
    ["REPOSITORY_URL", { RELEASE_TAG: "v1.2.3", REPOSITORY_URL: "" }],
  ])("refuses a bad %s", (setting, env) => {
    expect(script("package", [], env)).toMatchObject(refusal(`${setting} must look like`));
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

describe("linking", () => {
  const link = () => path.join(folder, "Foundry/Data/systems/hull-down");
  beforeEach(() => {
    fs.mkdirSync(path.dirname(link()), { recursive: true });
  });

  test("takes the user data folder or its Data folder, and can be repeated", () => {
    expect(script("link", ["Foundry"]).status).toBe(0);
    expect(fs.realpathSync(link())).toBe(fs.realpathSync(DIST));
    expect(script("link", ["Foundry/Data"])).toMatchObject({ status: 0, stdout: expect.stringContaining("already") });
  });

  test("leaves an installed copy alone", () => {
    fs.mkdirSync(link());
    fs.writeFileSync(path.join(link(), "system.json"), "installed");
    expect(script("link", ["Foundry"])).toMatchObject(refusal("already exists"));
    expect(fs.readFileSync(path.join(link(), "system.json"), "utf8")).toBe("installed");
  });

  test("says what is wrong with a missing or mistaken folder", () => {
    expect(script("link")).toMatchObject(refusal("npm run link -- <folder>"));
    expect(script("link", ["Elsewhere"])).toMatchObject(refusal("holds no Data/systems folder"));
  });
});
