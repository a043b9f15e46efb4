// `npm run bench`. ONLY=<pattern> picks features, and PROFILE=1 lists where each one's time goes.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.ts";
import { Table } from "../tests/browser/support/practice-table.ts";
import { oddsRatios } from "./odds.ts";
import { rosterTimings } from "./roster.ts";
import { FEATURES, isAttack } from "./table/features.ts";
import { heapReadings, measure } from "./table/measure.ts";
import { SIZES } from "./table/world.ts";

const FRAME_MS = 16;
const MOST_SCALING = 1.5;
/** A smaller figure is only a few of the profiler's samples, so a ratio to it would be noise. */
const LEAST_MS = 1;

const only = new RegExp(process.env.ONLY ?? "", "i");
const misses: string[] = [];
const ms = (value: number): string => value.toFixed(1);

async function benchTable(table: Table): Promise<void> {
  const [small, large] = [await measure(table, SIZES[0]!, only), await measure(table, SIZES[1]!, only)];
  console.log("| Feature | Small (ms) | Large (ms) | Large ÷ small | First time, small (ms) |\n|---|--:|--:|--:|--:|");
  for (const [name, { medianMs }] of large.features) {
    const base = small.features.get(name)!;
    const ratio = medianMs / base.medianMs;
    const shown = base.medianMs < LEAST_MS ? "–" : ms(ratio);
    console.log(`| ${name} | ${ms(base.medianMs)} | ${ms(medianMs)} | ${shown} | ${ms(base.firstMs)} |`);
    if (FEATURES[name]!.isClick !== false && medianMs > FRAME_MS) misses.push(`${name} takes more than a frame`);
    if (isAttack(name) && ratio > MOST_SCALING) misses.push(`${name} grows with the scene`);
  }
  console.log(
    `\nLarge scene: ${ms(large.idleMs)} ms of script in 3 idle seconds, ${large.loadWrites} writes on loading`,
  );
  if (large.idleMs > 0 || large.loadWrites > 0) misses.push("The system is not idle");
}

const browser = await chromium.launch(launchOptions);
const table = new Table(browser);
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}, Node ${process.version}\n`);
  if (Object.keys(FEATURES).some((name) => only.test(name))) await benchTable(table);
  if (only.test("memory")) {
    const readings = (await heapReadings(table, SIZES[0]!)).map((bytes) => (bytes / 1e6).toFixed(2));
    console.log(`Heap after 100, 1,100 and 2,100 attacks: ${readings.join(", ")} MB`);
  }
  misses.push(...table.problems);
} finally {
  await table.close();
  await browser.close();
}

for (const { name, exactMs, ratio } of only.test("odds") ? oddsRatios() : []) {
  console.log(`Odds, ${name}: ${exactMs.toFixed(2)} ms, ${Math.round(ratio)} times as fast as a simulation`);
}
for (const { name, medianMs, firstMs } of only.test("readRoster") ? await rosterTimings() : []) {
  console.log(`readRoster, ${name}: ${ms(medianMs)} ms, first call ${ms(firstMs)} ms`);
}
for (const miss of misses) console.log(`Missed: ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;
