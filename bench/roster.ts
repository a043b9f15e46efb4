import { pathToFileURL } from "node:url";
import { readRoster, ROSTER_LIMITS, rosterTemplate, writeRoster } from "../src/roster/index.ts";
import type { RosterActor, RosterFormat } from "../src/roster/index.ts";

/** Milliseconds for `readRoster`: the first call, the median of seven, and the mean processor time. */
export type RosterTiming = { name: string; bytes: number; firstMs: number; medianMs: number; cpuMs: number };

const TARGET_MS = 1000;

export async function rosterTimings(): Promise<RosterTiming[]> {
  const timings: RosterTiming[] = [];
  for (const format of ["csv", "xlsx"] satisfies RosterFormat[]) {
    for (const rows of [20, ROSTER_LIMITS.rows, 4 * ROSTER_LIMITS.rows]) {
      const actors = await army(rows);
      const isRefused = rows > ROSTER_LIMITS.rows;
      const name = `${format.toUpperCase()}, ${rows} rows${isRefused ? ", refused" : ""}`;
      timings.push(await time(name, await writeRoster(actors, format), isRefused ? 0 : actors.length));
    }
  }
  return [...timings, await time("Over 5 MB, refused", new Uint8Array(ROSTER_LIMITS.bytes + 1), 0)];
}

/** Vehicles of two rows each, with every Skirmish column. */
async function army(rows: number): Promise<RosterActor[]> {
  const { actors } = await readRoster(await rosterTemplate("skirmish", "csv"), "template.csv");
  return Array.from({ length: rows / 2 }, (_, index) => ({ ...actors[0]!, name: `Jäger ${index}` }));
}

async function time(name: string, bytes: Uint8Array, expected: number): Promise<RosterTiming> {
  const times: number[] = [];
  const before = process.cpuUsage();
  for (let run = 0; run < 7; run++) {
    const start = performance.now();
    const { actors } = await readRoster(bytes, name);
    times.push(performance.now() - start);
    if (actors.length !== expected) throw new Error(`${name}: read ${actors.length} actors, not ${expected}.`);
  }
  const { user, system } = process.cpuUsage(before);
  const cpuMs = (user + system) / 1000 / times.length;
  return { name, bytes: bytes.length, cpuMs, firstMs: times[0]!, medianMs: times.toSorted((a, b) => a - b)[3]! };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  for (const { name, bytes, firstMs, medianMs, cpuMs } of await rosterTimings()) {
    console.log(
      `${name} (${Math.ceil(bytes / 1024)} kB): ${medianMs.toFixed(1)} ms, first ${firstMs.toFixed(1)}, CPU ${cpuMs.toFixed(1)}`,
    );
    if (medianMs > TARGET_MS) process.exitCode = 1;
  }
}
