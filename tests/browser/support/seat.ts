import type { Locator, Page } from "@playwright/test";
import type { Table } from "./practice-table.ts";

type Point = { x: number; y: number };

/** One user's page. Tokens are named by name or id, and are handled with the real mouse and keyboard. */
export class Seat {
  tab = "";
  readonly cards: Locator;
  readonly notifications: Locator;

  constructor(
    readonly table: Table,
    readonly page: Page,
    readonly user: string,
  ) {
    this.cards = page.locator(".chat-message");
    this.notifications = page.locator(".notification");
  }

  async ready() {
    await this.page.waitForFunction(() => "sandbox" in globalThis || document.querySelector("body > .failure"), null, {
      polling: 50,
      timeout: 60_000,
    });
    const [failure] = await this.page.locator("body > .failure").allTextContents();
    if (failure) throw new Error([failure, ...this.table.problems].join("\n"));
    this.tab = await this.page.evaluate(() => sandbox.socket.tab);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  leave() {
    return this.page.context().close();
  }

  async screenshot(path: string) {
    await this.table.settle();
    await this.page.evaluate(() => canvas.paint());
    await this.page.screenshot({ path });
  }

  forceDice(...faces: number[]) {
    return this.page.evaluate((forced) => void sandbox.dice.forced.push(...forced), faces);
  }

  seedDice(seed: number) {
    return this.page.evaluate((value) => sandbox.dice.seed(value), seed);
  }

  window(title: string | RegExp) {
    return this.page.locator(".application").filter({ has: this.page.locator(".window-title", { hasText: title }) });
  }

  async sidebar(tab: string) {
    await this.page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    return this.page.locator(`#${tab}`);
  }

  async openActor(name: string) {
    await (await this.sidebar("actors")).getByText(name, { exact: true }).first().click();
    return this.#frontWindow();
  }

  async openPack(name: string) {
    await (await this.sidebar("compendium")).locator(`[data-pack$=".${name}"] a`).click();
    return this.page.locator(`#compendium-${name}`);
  }

  async dragFromPack(pack: string, entry: string, to: Point | Locator) {
    const window = await this.openPack(pack);
    await this.#dragTo(window.getByText(entry, { exact: true }), to);
    await window.locator("[data-action=close]").dispatchEvent("click");
  }

  async dragFromSidebar(actor: string, to: Point | Locator) {
    await this.#dragTo((await this.sidebar("actors")).getByText(actor, { exact: true }), to);
  }

  screenPoint(point: Point): Promise<Point> {
    return this.page.evaluate((at) => ({ ...canvas.clientCoordinatesFromCanvas(at) }), point);
  }

  /** Puts the pointer on a part of the token that no other token or window covers, and returns that scene point. */
  async hover(token: string) {
    await this.table.settle();
    const { id, bounds } = await this.#find(token);
    for (const [across, down] of [
      [0.5, 0.5],
      [0.1, 0.1],
      [0.9, 0.9],
      [0.9, 0.1],
      [0.1, 0.9],
      [0.5, 0.1],
      [0.5, 0.9],
    ]) {
      const point = { x: bounds.x + bounds.width * across, y: bounds.y + bounds.height * down };
      await this.#moveTo(point);
      if (await this.page.evaluate((wanted) => canvas.tokens.hover?.id === wanted, id)) return { point, bounds };
    }
    throw new Error(`The pointer cannot reach "${token}": it is covered, off screen or not visible to ${this.user}.`);
  }

  async select(token: string, { add = false } = {}) {
    await this.hover(token);
    await this.#holding(add && "Shift", () => this.#click());
  }

  async target(...tokens: string[]) {
    await this.page.evaluate(() => (document.activeElement as HTMLElement)?.blur());
    for (const [index, token] of tokens.entries()) {
      await this.hover(token);
      // T toggles, so a token that is already a target is released first.
      if (await this.page.evaluate(() => canvas.tokens.hover.isTargeted)) await this.page.keyboard.press("Shift+T");
      await this.page.keyboard.press(index ? "Shift+T" : "t");
    }
  }

  /** Drags the token's top-left corner to a scene point. */
  async drag(token: string, to: Point, { snap = true } = {}) {
    const { point, bounds } = await this.hover(token);
    await this.page.mouse.down();
    await this.#moveTo({ x: point.x + to.x - bounds.x, y: point.y + to.y - bounds.y });
    await this.#holding(!snap && "Shift", () => this.page.mouse.up());
    await this.table.settle();
  }

  async turn(token: string, degrees: number) {
    await this.select(token);
    for (let left = Math.abs(degrees); left > 0; left -= left >= 45 ? 45 : 15) {
      await this.#holding(left >= 45 ? "Shift" : "Control", async () => {
        await this.page.evaluate(
          () => void (sandbox.wheel = new Promise((done) => addEventListener("wheel", () => done(0), { once: true }))),
        );
        await this.page.mouse.wheel(0, Math.sign(degrees) * 100);
        await this.page.evaluate(() => sandbox.wheel);
      });
      await this.table.settle();
    }
  }

  async copy(token: string, to: Point) {
    await this.select(token);
    await this.page.keyboard.press("Control+c");
    await this.#moveTo(to);
    await this.page.keyboard.press("Control+v");
    await this.table.settle();
  }

  async remove(token: string) {
    await this.select(token);
    await this.page.keyboard.press("Delete");
    await this.table.settle();
  }

  async hud(token: string) {
    await this.hover(token);
    await this.#click({ button: "right" });
    return this.page.locator("#token-hud");
  }

  async openSheet(token: string) {
    await this.hover(token);
    await this.#click();
    await this.#click({ clickCount: 2 });
    return this.#frontWindow();
  }

  async #frontWindow() {
    await this.table.settle();
    const id = await this.page
      .locator(".application")
      .evaluateAll((all) => all.sort((a, b) => +b.style.zIndex - +a.style.zIndex)[0]?.id);
    if (!id) throw new Error(["No window opened.", ...this.table.problems].join("\n"));
    return this.page.locator(`[id="${id}"]`);
  }

  #find(name: string) {
    return this.page.evaluate((wanted) => {
      const token = canvas.tokens.placeables.find(({ document }) => [document.id, document.name].includes(wanted));
      if (!token)
        throw new Error(`No token "${wanted}" is on this page's canvas. Was it joined with { canvas: true }?`);
      return { id: token.id, bounds: { ...token.bounds } };
    }, name);
  }

  async #moveTo(point: Point) {
    const { x, y } = await this.screenPoint(point);
    await this.page.mouse.move(x, y);
  }

  async #click(options: { button?: "right"; clickCount?: number } = {}) {
    await this.page.mouse.down(options);
    await this.page.mouse.up(options);
  }

  async #holding(key: string | false, act: () => Promise<void>) {
    if (key) await this.page.keyboard.down(key);
    await act();
    if (key) await this.page.keyboard.up(key);
  }

  async #dragTo(source: Locator, to: Point | Locator) {
    if ("x" in to) await source.dragTo(this.page.locator("#board"), { targetPosition: await this.screenPoint(to) });
    else await source.dragTo(to);
    await this.table.settle();
  }
}
