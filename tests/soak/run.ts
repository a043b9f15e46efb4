/** `npm run soak`. SEED picks the run, ATTACKS its length, GENERATION Foundry's; UNPROTECTED=1 should make it fail. */
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { Table } from "../browser/support/practice-table.ts";
import { soak } from "./soak.ts";

function whole(name: string, fallback: number) {
  const value = Number(process.env[name] || fallback);
  if (!Number.isSafeInteger(value) || value < 0) throw new Error(`${name} must be a whole number.`);
  return value;
}

const [seed, attacks, generation] = [whole("SEED", 1), whole("ATTACKS", 1000), whole("GENERATION", 14)];
if (generation !== 13 && generation !== 14) throw new Error("GENERATION must be 13 or 14.");
const options = { seed, attacks, seconds: whole("TIME_LIMIT", 255), unprotected: whole("UNPROTECTED", 0) > 0 };

const began = Date.now();
const browser = await chromium.launch(launchOptions);
const table = new Table(browser, generation);
try {
  const { summary, faults, replay, suffered } = await soak(table, options);
  const counted = (counts: object) =>
    Object.entries(counts)
      .map(([what, count]) => `${what} ${count}`)
      .sort()
      .join(", ");
  for (const { kind, text } of faults.slice(0, 10)) console.log(`${kind}: ${text}`);
  console.log(
    `Seed ${seed}, Foundry v${generation}, ${Math.round((Date.now() - began) / 1000)} s, ${table.writes.length} writes`,
  );
  console.log(`Requests: ${counted(replay.tally)}`);
  console.log(`Mishaps: ${counted(suffered)}`);
  console.log(`Other faults: ${faults.filter(({ kind }) => kind === "other").length}`);
  console.log(summary);
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await table.close();
  await browser.close();
}
