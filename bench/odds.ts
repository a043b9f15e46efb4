import { pathToFileURL } from "node:url";
import { LIMITS, skirmish } from "../src/rules/index.ts";
import type { Lock, SkirmishVehicle, Volley } from "../src/rules/index.ts";

/** Times are milliseconds a call. `error` is the simulation's largest miss on any chance of HP lost. */
export type OddsRatio = { name: string; exactMs: number; simulatedMs: number; ratio: number; error: number };

const RUNS = 10_000;
const TARGET_RATIO = 100;

const TANK: SkirmishVehicle = {
  shield: 7,
  resolve: 3,
  hp: 8,
  shieldLoss: 0,
  facings: {
    front: { system: "weapons" },
    right: { system: "drive" },
    rear: { system: "core" },
    left: { system: "drive" },
  },
  systems: Object.fromEntries(
    Object.entries(skirmish.PRESET_PENALTIES).map(([id, preset]) => [id, { condition: "undamaged", ...preset }]),
  ),
};

const VOLLEYS: Record<string, Volley> = {
  "4 shots": { facing: "rear", force: 4, shots: 4, lockNumber: 3 },
  "20 shots, Sustained 1": { facing: "rear", force: 2, sustained: 1, shots: 20, lockNumber: 3 },
};

/** How much faster the exact odds are than a simulation of the same volley. */
export function oddsRatios(): OddsRatio[] {
  return Object.entries(VOLLEYS).map(([name, volley]) => {
    const exactMs = medianMs(() => skirmish.odds(TANK, volley), 500);
    const simulatedMs = medianMs(() => simulate(volley), 1);
    const estimate = simulate(volley);
    const misses = skirmish.odds(TANK, volley).hpLost.map((chance, lost) => Math.abs(chance - (estimate[lost] ?? 0)));
    return { name, exactMs, simulatedMs, ratio: simulatedMs / exactMs, error: Math.max(...misses) };
  });
}

/** Milliseconds for the largest volley that the limits allow. */
export function oddsAtLimits(): number {
  const vehicle = { ...TANK, shield: 60, resolve: 20, hp: LIMITS.stat };
  const volley: Volley = {
    facing: "rear",
    force: 0,
    sustained: 1,
    die: LIMITS.die,
    shots: LIMITS.shots,
    lockNumber: 5,
  };
  return medianMs(() => skirmish.odds(vehicle, volley), 1);
}

function simulate(volley: Volley): number[] {
  const { facing, force, sustained = 0, shots, lockNumber } = volley;
  const hpLost: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const locks: Lock[] = [];
    for (let shot = 0; shot < shots; shot++) {
      const lock = skirmish.targetLock(d6(), lockNumber);
      if (lock !== "miss") locks.push({ facing, force, sustained, roll: d6(), critical: lock === "critical" });
    }
    const lost = TANK.hp - skirmish.resolveLocks(TANK, locks).vehicle.hp;
    hpLost[lost] = (hpLost[lost] ?? 0) + 1 / RUNS;
  }
  return hpLost;
}

function d6(): number {
  return 1 + Math.floor(Math.random() * 6);
}

/** The median of seven batches, so that warming up and a busy machine count for little. */
function medianMs(job: () => unknown, calls: number): number {
  const batches = Array.from({ length: 7 }, () => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) job();
    return (performance.now() - start) / calls;
  });
  return batches.sort((a, b) => a - b)[3] ?? Number.NaN;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  for (const { name, exactMs, simulatedMs, ratio, error } of oddsRatios()) {
    const simulated = `${RUNS} runs ${simulatedMs.toFixed(1)} ms (off by up to ${(error * 100).toFixed(2)} points)`;
    console.log(`${name}: exact ${exactMs.toFixed(3)} ms, ${simulated}: ${ratio.toFixed(0)} times faster`);
    if (ratio < TARGET_RATIO) process.exitCode = 1;
  }
  console.log(`${LIMITS.shots} shots, D${LIMITS.die}, HP ${LIMITS.stat}: exact ${oddsAtLimits().toFixed(1)} ms`);
}
