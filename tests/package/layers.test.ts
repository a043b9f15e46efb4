import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";

const MAY_IMPORT = {
  apps: ["combat", "battlefield", "data", "platform", "roster", "rules"],
  combat: ["battlefield", "data", "platform", "rules"],
  battlefield: ["data", "platform", "rules"],
  data: ["platform", "rules"],
  platform: ["rules"],
  roster: ["rules"],
  rules: [],
};

/** Lints files in a scratch project that has our configuration, and names those which break `rule`. */
function refused(rule, sources: Record<string, string>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hull-down-lint-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.copyFileSync(path.join(ROOT, ".oxlintrc.json"), path.join(folder, ".oxlintrc.json"));
  for (const [file, code] of Object.entries(sources)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), code);
  }
  const oxlint = path.join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd: folder, encoding: "utf8" });
  const { diagnostics } = JSON.parse(stdout);
  return new Set(
    diagnostics
      .filter(({ code, severity }) => code.includes(rule) && severity === "error")
      .map(({ filename }) => filename),
  );
}

test.each([
  ["an import", (from) => `import { x } from "${from}"; x();`],
  ["a type import", (from) => `import type { X } from "${from}"; export type Y = X;`],
  ["a dynamic import", (from) => `await import("${from}");`],
  ["a re-export", (from) => `export * from "${from}";`],
])("the linter lets %s point only one way", (_, write) => {
  const cases = Object.entries(MAY_IMPORT).flatMap(([layer, allowed]: [string, string[]]) =>
    [...Object.keys(MAY_IMPORT), "../sandbox"].map((target) => ({
      file: `src/${layer}/deep/${path.basename(target)}.ts`,
      code: write(`../../${target}/x.ts`),
      allowed: target === layer || allowed.includes(target),
    })),
  );
  const sources = Object.fromEntries(cases.map(({ file, code }) => [file, code]));
  const expected = cases.filter(({ allowed }) => !allowed).map(({ file }) => file);
  expect(refused("no-restricted-imports", sources)).toEqual(new Set(expected));
});

test("the linter keeps packages out of the rules", () => {
  const code = 'export * from "papaparse";';
  expect(refused("no-restricted-imports", { "src/rules/a.ts": code, "src/roster/a.ts": code })).toEqual(
    new Set(["src/rules/a.ts"]),
  );
});

test("the linter forbids any", () => {
  const sources = { "src/a.ts": "export const a: any = 1;", "src/b.ts": "export const b: unknown = 1;" };
  expect(refused("no-explicit-any", sources)).toEqual(new Set(["src/a.ts"]));
});
