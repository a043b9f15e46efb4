import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../sandbox/shared/data.ts";
import type { Table } from "../browser/support/practice-table.ts";
import type { Seat } from "../browser/support/seat.ts";
import { endStateFaults } from "./end-state.ts";
import { mishaps } from "./mishaps.ts";
import { takeTurn } from "./moves.ts";
import { Replay } from "./replay.ts";
import { ARENA, FIELD, soakWorld } from "./world.ts";

export interface SoakOptions {
  seed: number;
  attacks: number;
  /** When to stop attacking, whether or not enough have been made. */
  seconds: number;
  unprotected?: boolean;
}

/** Who sits at the table, and which scene they view. A GM needs no canvas, so those on the field have none. */
const SEATS = [
  ["gm"],
  ["gm"],
  ["gm2", ARENA],
  ["player", FIELD],
  ["player2", FIELD],
  ["player3", FIELD],
  ["player4", ARENA],
];
const MAX_DELAY_MS = 20;
/** In a full run. A short run has them no closer than every 15 attacks. */
const MISHAPS = 30;
/** Longer than an election takes to start and finish. */
const QUIET_MS = 3500;
/** What Foundry says to a write that crosses with a deletion. */
const CROSSED = /(Token|Actor|parent) .* does not exist/;

/** Nobody is looking, and painting without a graphics card is slow. The compiler wraps functions in `__name`. */
const SETUP = `{
  const unseen = new CSSStyleSheet();
  unseen.replaceSync("html { display: none }");
  document.adoptedStyleSheets = [unseen];
  globalThis.requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 250);
  globalThis.cancelAnimationFrame = (frame) => clearTimeout(frame);
  globalThis.__name = (named) => named;
  globalThis.takeTurn = (seed) => ((canvas._paintDelay = 2 ** 30), (${String(takeTurn)})(seed));
}`;

/** From outside the system: tabs no longer hear each other's election notes, and a tab that loads sees no receipts. */
const SABOTAGE = `
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { if (!text.startsWith('{"kind":"emit"')) send.call(this, text); };
  const { parse } = JSON;
  JSON.parse = (text) => parse(text, text.startsWith('{"kind":"welcome"') ? (k, v) => (k === "receipts" ? [] : v) : undefined);
`;

export async function soak(table: Table, { seed, attacks, seconds, unprotected = false }: SoakOptions) {
  const deadline = Date.now() + seconds * 1000;
  table.allow(CROSSED);
  table.allow(/WebSocket is already in CLOSING or CLOSED state/);
  await table.open(soakWorld());
  const start = table.dump();
  const seats = await Promise.all(SEATS.map(([user, scene]) => table.join(user, { canvas: !!scene, scene })));
  for (const { page } of seats) await Promise.all([page.addInitScript(SETUP), page.evaluate(SETUP)]);
  for (const seat of unprotected ? seats.filter(({ user }) => user.startsWith("gm")) : []) {
    await seat.page.addInitScript(SABOTAGE);
    await seat.reload();
  }
  table.server.delay({ seed, maxMs: MAX_DELAY_MS });

  let made = 0;
  table.server.onWrite(
    ({ action, data }) => (made += Number(action === "create" && data[0].system?.action?.kind === "attack")),
  );
  const isOn = () => made < attacks && Date.now() < deadline;

  async function play(seat: Seat, index: number) {
    const random = seededRandom(seed * SEATS.length + index);
    while (isOn()) {
      const turn = `globalThis.sandbox && takeTurn(${Math.floor(random() * 2 ** 32)})`;
      const taken = seat.page.evaluate(turn).catch(unlessReloading);
      if (!(await Promise.race([taken, sleep(deadline - Date.now(), false, { ref: false })]))) await sleep(300);
    }
  }

  const suffered: Record<string, number> = {};
  async function disturb() {
    const random = seededRandom(seed);
    const [hardest, ...others] = Object.entries(mishaps(table, seats, random));
    for (let count = 1; isOn(); count++) {
      while (isOn() && made < count * Math.max(15, attacks / (MISHAPS + 1))) await sleep(20);
      if (!isOn()) return;
      const [name, strike] = count % 2 ? hardest : others[(seed + count / 2) % others.length];
      suffered[name] = (suffered[name] ?? 0) + 1;
      // A page that has reloaded by itself has a new tab.
      await Promise.all(seats.map((seat) => seat.ready().catch(unlessReloading)));
      await strike().catch(unlessReloading);
    }
  }

  await Promise.all([...seats.map(play), disturb()]);
  await quiet(table);
  const replay = new Replay(start, table.writes);
  const faults = [...replay.faults, ...endStateFaults(replay, table.dump())];
  const others = [...table.problems, ...(made < attacks ? [`only ${made} attacks were made in ${seconds} s`] : [])];
  faults.push(...others.map((text) => ({ kind: "other", text })));
  const count = (wanted: string) => faults.filter(({ kind }) => kind === wanted).length;
  const summary = `${made} attacks, ${count("lost")} lost, ${count("doubled")} doubled, ${count("stray")} stray walls`;
  return { summary, faults, replay, suffered };
}

function unlessReloading(error: Error) {
  if (!/context was destroyed|navigat|ERR_ABORTED|sandbox is not defined|has been closed/.test(error.message))
    throw error;
}

/** Waits, for half a minute at most, until nothing has been written for a while. */
async function quiet(table: Table) {
  for (let looks = 0, seen = -1; seen !== table.writes.length && looks < 8; looks++) {
    await Promise.all(table.seats.map((seat) => seat.ready().catch(unlessReloading)));
    seen = table.writes.length;
    await sleep(QUIET_MS);
  }
}
