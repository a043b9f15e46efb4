import { call } from "../../tests/browser/support/battle.ts";
import type { Table } from "../../tests/browser/support/practice-table.ts";
import { closeWindows, FEATURES, isAttack, openSheet, type Stage } from "./features.ts";
import { Profiler } from "./profiler.ts";
import { battlefield, type Size } from "./world.ts";

export interface Timing {
  /** Milliseconds of the system's script, on the GM's page and the player's together. */
  medianMs: number;
  firstMs: number;
}

export interface Measurements {
  features: Map<string, Timing>;
  idleMs: number;
  loadWrites: number;
}

/** An attack is judged by the ratio of two figures of a few milliseconds each, which takes many runs to settle. */
const RUNS = { attack: 61, click: 15, other: 3 };
const IDLE_MS = 3000;

/** Lets the system wall its wrecks and seat its pilots, then fills the chat log with copies of a real card. */
async function playedWorld(table: Table, size: Size): Promise<object> {
  await table.open(battlefield(size));
  const gm = await table.join("gm");
  await call(gm, "applyLocks", { target: "Tank", count: 4, criticals: 1, force: 4 });
  await table.settle();
  const world = table.dump();
  const [card] = world.messages;
  const messages = Array.from({ length: size.cards }, (_, index) => ({ ...card, _id: `card${index}`.padEnd(16, "x") }));
  return { ...world, messages };
}

export async function measure(table: Table, size: Size, only: RegExp): Promise<Measurements> {
  await table.open(await playedWorld(table, size));
  const [gm, player] = [await table.join("gm", { canvas: true }), await table.join("player", { canvas: true })];
  const stage: Stage = { gm, player, size };
  const profilers = [await Profiler.attach(gm.page), await Profiler.attach(player.page)];
  const time = async (work: () => Promise<unknown>): Promise<number> => {
    await table.settle();
    await Promise.all(profilers.map((profiler) => profiler.start()));
    await work();
    await table.settle();
    return (await Promise.all(profilers.map((profiler) => profiler.stop()))).reduce((sum, ms) => sum + ms, 0);
  };

  await gm.page.waitForTimeout(IDLE_MS);
  const idleMs = await time(() => gm.page.waitForTimeout(IDLE_MS));
  const loadWrites = table.writes.length;

  const features = new Map<string, Timing>();
  for (const [name, { prepare, act, isClick }] of Object.entries(FEATURES).filter(([each]) => only.test(each))) {
    const times: number[] = [];
    const runs = isAttack(name) ? RUNS.attack : isClick === false ? RUNS.other : RUNS.click;
    for (let run = 0; run < runs; run++) {
      await prepare?.(stage, run);
      times.push(await time(() => act(stage, run)));
      await Promise.all([gm, player].map(closeWindows));
    }
    features.set(name, { medianMs: times.toSorted((a, b) => a - b)[times.length >> 1]!, firstMs: times[0]! });
    if (process.env.PROFILE) console.log(`${size.name}, ${name}: ${hottest(profilers, times.length)}`);
  }
  return { features, idleMs, loadWrites };
}

function hottest(profilers: Profiler[], runs: number): string {
  const spots = profilers.flatMap(({ hotSpots }) => [...hotSpots]).sort(([, a], [, b]) => b - a);
  for (const { hotSpots } of profilers) hotSpots.clear();
  return spots
    .slice(0, 8)
    .map(([name, ms]) => `${name} ${(ms / runs).toFixed(1)}`)
    .join(", ");
}

/**
 * The GM's heap, in bytes, after each of two rounds of 1,000 attacks and 100 sheet openings, and before them. The chat
 * log is cleared before each reading. A leak shows as growth in the second round as well as the first.
 */
export async function heapReadings(table: Table, size: Size): Promise<number[]> {
  await table.open(battlefield(size));
  const gm = await table.join("gm", { canvas: true });
  const profiler = await Profiler.attach(gm.page);
  const play = async (attacks: number): Promise<number> => {
    for (let done = 0; done < attacks; done += 10) {
      await gm.page.evaluate(async () => {
        const [attacker, target] = ["Hunter", "Tank"].map((name) => canvas.scene.tokens.getName(name));
        await target.actor.update({ system: { hp: { value: 1000 } } });
        for (let shot = 0; shot < 10; shot++)
          await game.system.api.attack({ attacker, weapon: "Cannon", targets: [target] });
      });
      await openSheet(gm, ["Tank", "Squad", "0xCar", "Hero"][(done / 10) % 4]!);
      await closeWindows(gm);
    }
    await gm.page.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    await gm.page.waitForTimeout(IDLE_MS);
    return profiler.heap();
  };
  return [await play(100), await play(1000), await play(1000)];
}
