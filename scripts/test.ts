import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findChromium } from "./chromium.ts";
import { run } from "./run.ts";
import { unzipInto, zipSystem } from "./zip.ts";

type Tally = { passed: number; failed: number; succeeded: boolean };
type VitestReport = { numPassedTests: number; numFailedTests: number };
type PlaywrightReport = { stats: { expected: number; unexpected: number; flaky: number } };

const chromium = findChromium();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hull-down-test-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A runner that crashes leaves no report. */
const readReport = (file: string): unknown =>
  fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined;

async function unitTests(): Promise<Tally> {
  const file = path.join(scratch, "vitest.json");
  const succeeded = await run("vitest", "vitest", [
    "run",
    "--reporter=default",
    "--reporter=json",
    `--outputFile=${file}`,
  ]);
  const report = readReport(file) as VitestReport | undefined;
  return { passed: report?.numPassedTests ?? 0, failed: report?.numFailedTests ?? 0, succeeded };
}

/** The browser gets the zip, unpacked outside the checkout, so what passes is what users install. */
async function browserTests(): Promise<Tally> {
  const system = path.join(scratch, "hull-down");
  unzipInto(system, zipSystem());
  const file = path.join(scratch, "playwright.json");
  const env = { DIST: system, CHROMIUM: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const succeeded = await run("@playwright/test", "playwright", ["test", "--reporter=list,json"], env);
  const { expected = 0, unexpected = 0, flaky = 0 } = (readReport(file) as PlaywrightReport | undefined)?.stats ?? {};
  return { passed: expected, failed: unexpected + flaky, succeeded };
}

let passed = 0;
let failed = 0;
for (const tally of [await unitTests(), await browserTests()]) {
  passed += tally.passed;
  // A runner can fail with no test failing, as when a file does not load. That counts as one failure.
  failed += Math.max(tally.failed, tally.succeeded ? 0 : 1);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
