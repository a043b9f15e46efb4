import type { Browser } from "@playwright/test";
import { type Server, startServer } from "../../../sandbox/server/server.ts";
import type { World } from "../../../sandbox/server/world.ts";
import { VIEWPORT } from "./chromium.ts";
import { Seat } from "./seat.ts";

/** What Chromium says about drawing without a graphics card. */
const BROWSER_NOISE = /GL Driver Message|GPU stall|software WebGL|GroupMarkerNotSet/;

/** A sandbox server and the pages that have joined it. */
export class Table {
  server!: Server;
  seats: Seat[] = [];
  #problems: string[] = [];
  #allowed = [BROWSER_NOISE];

  constructor(
    readonly browser: Browser,
    readonly generation: 13 | 14 = 14,
  ) {}

  get writes() {
    return this.server.writes;
  }

  /** Console errors and warnings, uncaught errors and failed requests, from every page so far. */
  get problems() {
    return this.#problems.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }

  allow(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  dump() {
    return this.server.dump();
  }

  async open(world?: World) {
    await this.close();
    const demo = world ? undefined : await import("../../../sandbox/worlds/demo.ts");
    const { generation } = this;
    this.server = await startServer({ world: world ?? demo!.default, hints: demo?.hints ?? {}, generation });
  }

  async join(user = "gm", { canvas = false, theme = "dark", scene = "" } = {}) {
    const page = await this.browser.newPage({ viewport: VIEWPORT });
    page.on("pageerror", (error) => this.#problems.push(`${user}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (!["error", "warning"].includes(message.type())) return;
      this.#problems.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    const seat = new Seat(this, page, user);
    this.seats.push(seat);
    const query = new URLSearchParams({ user, theme, scene, paintDelay: "700", ...(!canvas && { noCanvas: "" }) });
    await page.goto(`${this.server.url}/?${query}`);
    await seat.ready();
    return seat;
  }

  /** Waits until nothing is under way on any page, and no message has moved, for three looks running. */
  async settle() {
    for (let quiet = 0, traffic = -1; quiet < 3;) {
      const pages = this.seats.map(({ page }) => page).filter((page) => !page.isClosed());
      const look = () =>
        new Promise<number>((done) => setTimeout(() => done(globalThis.sandbox?.activity.pending ?? 1), 5));
      // A page that is reloading counts as busy.
      const pending = await Promise.all(pages.map((page) => page.evaluate(look).catch(() => 1)));
      const still = !pending.some(Boolean) && !this.server.inFlight && traffic === this.server.traffic;
      quiet = still ? quiet + 1 : 0;
      traffic = this.server.traffic;
    }
  }

  async close() {
    await Promise.all(this.seats.splice(0).map((seat) => seat.leave()));
    await this.server?.close();
  }
}
