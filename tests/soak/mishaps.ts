import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "../browser/support/practice-table.ts";
import type { Seat } from "../browser/support/seat.ts";

/** Long enough for another tab to take over. */
const OUTAGE_MS = 2600;

/** What goes wrong at the table, the hardest first. Each one ends with everybody connected again. */
export function mishaps(table: Table, seats: Seat[], random: () => number) {
  const { server } = table;
  const pick = <Item>(list: Item[]) => list[Math.floor(random() * list.length)];
  const players = seats.filter(({ user }) => user.startsWith("player"));

  /** The next tab to write to an actor, at the instant that it does: before it has heard the answer. */
  function leader() {
    return new Promise<Seat>((resolve) => {
      const stop = server.onWrite(({ type, tab }) => {
        const seat = type === "Actor" && seats.find((each) => each.tab === tab);
        if (seat) resolve(seat);
        if (seat) stop();
      });
      setTimeout(() => resolve(seats[0]), 3 * OUTAGE_MS).unref();
    });
  }

  async function cut(seat: Seat, afterWrites: number, forMs: number) {
    const { tab } = seat;
    server.drop(tab, { afterWrites });
    await sleep(forMs);
    server.reconnect(tab);
  }

  return {
    "leader dropped in mid-hit": async () => cut(await leader(), pick([0, 0, 1, 2, 3]), 1500),
    async "player dropped"() {
      const player = pick(players);
      await cut(player, Math.floor(random() * 2), 800);
      // They play on for a moment with what they had.
      await sleep(1000);
      await player.reload();
    },
    async "leader frozen"() {
      const { page } = await leader();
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
    "leader reloaded": async () => (await leader()).reload(),
  };
}
