import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "../browser/support/practice-table.ts";
import type { Seat } from "../browser/support/seat.ts";

/** Long enough for another tab to take over. */
const OUTAGE_MS = 2600;

/** What goes wrong at the table, the hardest first. Each one ends with everybody connected again. */
export function mishaps(table: Table, seats: Seat[], random: () => number) {
  const { server } = table;
  const pick = (list: Seat[]) => list[Math.floor(random() * list.length)];
  const players = seats.filter(({ user }) => user.startsWith("player"));
  /** The tab that last wrote to an actor, unless it has reloaded since. */
  const leader = () => {
    const tab = table.writes.findLast(({ type }) => type === "Actor")?.tab;
    return seats.find((seat) => seat.tab === tab) ?? seats[0];
  };

  async function cut(seat: Seat, afterWrites: number, forMs: number) {
    await seat.ready();
    const { tab } = seat;
    server.drop(tab, { afterWrites });
    await sleep(forMs);
    server.reconnect(tab);
  }

  return {
    "leader dropped in mid-hit": () => cut(leader(), 1 + Math.floor(random() * 5), 1500),
    async "player dropped"() {
      const player = pick(players);
      await cut(player, Math.floor(random() * 2), 800);
      // They play on for a moment with what they had.
      await sleep(1000);
      await player.reload();
    },
    async "leader frozen"() {
      const { page } = leader();
      // A modal dialog stops a page's scripts, and leaves its connection up.
      const frozen = page.waitForEvent("dialog");
      await page.evaluate("void setTimeout(() => alert())");
      await sleep(OUTAGE_MS);
      await (await frozen).dismiss();
    },
    "page reloaded": () => pick(seats).reload(),
    async "GM handed over"() {
      const tabs = seats.filter(({ user }) => user === "gm");
      await Promise.all(tabs.map((seat) => cut(seat, 0, OUTAGE_MS * 1.5)));
    },
    "leader reloaded": () => leader().reload(),
  };
}
