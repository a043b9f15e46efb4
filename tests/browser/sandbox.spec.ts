// The sandbox is only worth trusting while it is as strict as Foundry and has Foundry's traps. These tests hold it to that.
import { expect, test } from "./support/table.ts";
import { actor, id, item, region, scene, token, wall } from "./support/world.ts";

const squad = actor(
  "Squad",
  "skirmishUnit",
  { hp: { value: 5, max: 5 }, aim: 1 },
  { items: [item("Rifle", "skirmishWeapon")] },
);
const mine = actor(
  "Mine",
  "skirmishUnit",
  { hp: { value: 5, max: 5 } },
  { owner: "player", prototypeToken: { sight: { enabled: true } } },
);
const tokens = [
  token(squad, { name: "A", x: 500, y: 500 }),
  token(squad, { name: "B", x: 1500, y: 500 }),
  token(mine, { x: 500, y: 900 }),
];
const field = (extra = {}) => ({ actors: [squad, mine], scenes: [scene("Field", { tokens, ...extra })] });
const stored = (table, name) => table.dump().scenes[0].tokens.find((one) => one.name === name);

test("throws on what it does not model, and on what its generation deprecates", async ({ table }) => {
  await table.open(field());
  const { page } = await table.join("gm");
  await expect(page.evaluate(() => game.playlists)).rejects.toThrow("does not model game.playlists");
  await expect(page.evaluate(() => foundry.utils.fetchJsonWithTimeout)).rejects.toThrow("does not model");
  await expect(page.evaluate(() => game.actors.getName("Squad").update({ colour: "red" }))).rejects.toThrow(
    'field "colour"',
  );
  await expect(page.evaluate(() => new Roll("2d6kh"))).rejects.toThrow("does not model the roll formula");
  const wrongMode = table.generation === 14 ? "rollMode" : "messageMode";
  await expect(page.evaluate((key) => game.settings.get("core", key), wrongMode)).rejects.toThrow(
    /deprecated|not a registered/,
  );
  await page.evaluate(() => game.i18n.localize("HULLDOWN.No.such"));
  await expect.poll(() => table.problems).toEqual([expect.stringContaining("Missing language key: HULLDOWN.No.such")]);
  table.allow(/HULLDOWN.No.such/);
});

test("refuses a player what Foundry refuses", async ({ table }) => {
  table.allow(/lacks permission/);
  await table.open(field());
  const { page } = await table.join("player");
  const outcomes = await page.evaluate(async () => {
    const gm = game.users.getName("gm").id;
    const own = await ChatMessage.create({ content: "Mine" });
    const attempts = {
      ownActor: () => game.actors.getName("Mine").update({ name: "Ours" }),
      otherActor: () => game.scenes.active.tokens.getName("A").actor.update({ name: "Ours" }),
      ownToken: () => game.scenes.active.tokens.getName("Mine").update({ x: 0 }),
      otherToken: () => game.scenes.active.tokens.getName("A").update({ x: 0 }),
      wall: () => game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, 0, 9, 9] }]),
      ownMessage: () => own.update({ content: "Edited" }),
      forgedAuthor: () => ChatMessage.create({ content: "Forged", author: gm }),
      changedAuthor: () => own.update({ author: gm }),
      setting: () => game.settings.set("core", "tokenAutoRotate", false),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts))
      await attempt().then(
        () => allowed.push(name),
        () => {},
      );
    return allowed;
  });
  expect(outcomes).toEqual(["ownActor", "ownToken", "ownMessage"]);
  expect(table.server.refusals).toHaveLength(6);
});

test("an unlinked token keeps its own changes and follows its base for the rest", async ({ table }) => {
  await table.open(field());
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await gm.page.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("A");
    await actor.update({ "system.hp.value": 2, ownership: { default: 3 } });
    await actor.items.getName("Rifle").update({ name: "Carbine" });
    await game.actors.getName("Squad").update({ "system.aim": 3 });
  });
  const read = () =>
    ["A", "B"]
      .map((name) => game.scenes.active.tokens.getName(name).actor)
      .map(({ system, items, isOwner }) => [system.hp.value, system.aim, items.contents[0].name, isOwner]);
  const expected = [
    [2, 3, "Carbine", true],
    [5, 3, "Rifle", false],
  ];
  await table.settle();
  expect(await player.page.evaluate(read)).toEqual(expected);
  await player.reload();
  expect(await player.page.evaluate(read)).toEqual(expected);
});

test("fields clean before they validate, and an update that changes nothing is not sent", async ({ table }) => {
  await table.open(field());
  const { page } = await table.join("gm");
  const cleaned = await page.evaluate(() => {
    const { NumberField, ArrayField } = foundry.data.fields;
    class Sample extends foundry.abstract.DataModel {
      static defineSchema() {
        return {
          low: new NumberField({ min: 0 }),
          whole: new NumberField({ integer: true }),
          empty: new NumberField(),
          list: new ArrayField(new NumberField()),
        };
      }
    }
    const sample = new Sample({ low: -4, whole: 2.6, empty: "", list: [1, 2, 3], extra: 1 });
    sample.updateSource({ "list.0": 9 });
    return sample.toObject();
  });
  expect(cleaned).toEqual({ low: 0, whole: 3, empty: null, list: [9] });
  expect(await page.evaluate(() => game.actors.getName("Squad").update({ name: "Squad" }))).toBeUndefined();
  expect(table.writes.filter(({ type }) => type === "Actor")).toEqual([]);
});

test("a dropped tab hears no answer and misses what happens meanwhile", async ({ table }) => {
  await table.open(field());
  const [player, watcher] = [await table.join("player"), await table.join("player2")];
  const isOnline = () => watcher.page.evaluate(() => game.users.getName("player").active);
  table.server.drop(player.tab, { afterWrites: 1 });
  await player.page.evaluate(
    () =>
      void game.actors
        .getName("Mine")
        .update({ name: "Renamed" })
        .then(() => (globalThis.answered = true)),
  );
  await expect.poll(isOnline).toBe(false);
  table.server.reconnect(player.tab);
  await expect.poll(isOnline).toBe(true);
  await table.settle();
  const seen = (actorId) => [game.actors.get(actorId).name, "answered" in globalThis];
  expect(await player.page.evaluate(seen, id("Mine"))).toEqual(["Mine", false]);
  expect(await watcher.page.evaluate(seen, id("Mine"))).toEqual(["Renamed", false]);
});

test("delayed messages keep their order", async ({ table }) => {
  await table.open(field());
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  table.server.delay({ seed: 7, maxMs: 40 });
  const sent = Array.from({ length: 20 }, (_, index) => `${index}`);
  await gm.page.evaluate((all) => all.forEach((content) => void ChatMessage.create({ content })), sent);
  await table.settle();
  await expect(player.cards.locator(".message-content")).toHaveText(sent);
});

test("a ray passes one limited wall and open doors, and a player sees only along clear rays", async ({ table }) => {
  const across = (x, kind) => wall([x, 0, x, 2000], kind);
  await table.open(
    field({
      walls: [across(700, { sight: 10 }), across(800, { door: 1, ds: 1 }), across(900, { sight: 10 }), across(1000)],
    }),
  );
  const { page } = await table.join("player", { canvas: true });
  const stops = await page.evaluate(() =>
    [850, 950, 1100].map((x) =>
      CONFIG.Canvas.polygonBackends.sight
        .testCollision({ x: 0, y: 50 }, { x, y: 50 }, { type: "sight" })
        .map((hit) => hit.x),
    ),
  );
  expect(stops).toEqual([[], [900], [900, 1000]]);
  expect(
    await page.evaluate(() => canvas.tokens.placeables.filter((one) => one.isVisible).map((one) => one.document.name)),
  ).toEqual(["A", "Mine"]);
});

test("walls stop drags and scripted moves, and a moving token's fields lag behind its source", async ({ table }) => {
  await table.open(field({ walls: [wall([1000, 0, 1000, 2000])], regions: [region("Wood", [1100, 0, 900, 900])] }));
  const gm = await table.join("gm", { canvas: true });
  await gm.drag("A", { x: 1200, y: 500 });
  expect(stored(table, "A").x).toBe(900);
  const moved = await gm.page.evaluate(async () => {
    const moving = canvas.scene.tokens.getName("A");
    const blocked = await moving.move({ x: 1200 });
    await moving.move({ x: 1200 }, { constrainOptions: { ignoreWalls: true } });
    return {
      blocked,
      lagging: moving.x < 1200,
      source: moving._source.x,
      inside: moving.testInsideRegion(canvas.scene.regions.getName("Wood")),
    };
  });
  expect(moved).toEqual({ blocked: false, lagging: true, source: 1200, inside: true });
});

test("tokens answer the mouse and keyboard", async ({ table }) => {
  await table.open(field());
  const gm = await table.join("gm", { canvas: true });
  await gm.turn("A", 60);
  expect(stored(table, "A").rotation).toBe(60);
  await gm.target("A", "B");
  expect(await gm.page.evaluate(() => [...game.user.targets].map((one) => one.document.name))).toEqual(["A", "B"]);
  await (await gm.hud("B")).getByRole("button", { name: "Toggle Combat State" }).click();
  await expect((await gm.sidebar("combat")).locator(".combatant")).toHaveText(["B"]);
  await gm.remove("B");
  expect(table.dump().combats[0].combatants).toEqual([]);
  await gm.copy("A", { x: 2000, y: 1000 });
  await gm.dragFromSidebar("Mine", { x: 2450, y: 450 });
  expect(table.dump().scenes[0].tokens.slice(-2)).toMatchObject([
    { name: "A", x: 2000, y: 1000, rotation: 60 },
    { name: "Mine", x: 2400, y: 400 },
  ]);
});

test("the demo world opens on a battle, with a hint, and then paints no frames", async ({ table }) => {
  await table.open();
  const { page } = await table.join("gm", { canvas: true });
  await expect(page.locator(".welcome")).toContainText("practice table");
  expect(await page.evaluate(() => canvas.tokens.placeables.length)).toBeGreaterThan(1);
  await page.evaluate(() => canvas.paint());
  const framesAskedFor = () =>
    page.evaluate(async () => {
      let count = 0;
      for (let frame = 0; frame < 20; frame++) {
        await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
        count += Number(canvas._dirty.frame || canvas.app.ticker.started || PIXI.Ticker.system.started);
      }
      return count;
    });
  await expect.poll(framesAskedFor, { timeout: 60_000 }).toBe(0);
});

test("a GM draws a wall and paints a region, and configures both", async ({ table }) => {
  await table.open(field());
  const gm = await table.join("gm", { canvas: true });
  const { page } = gm;
  async function draw(tool, from, to) {
    await page.locator(`[data-control=${tool}]`).click();
    const [sourcePosition, targetPosition] = [await gm.screenPoint(from), await gm.screenPoint(to)];
    await page.dragAndDrop("#board", "#board", { sourcePosition, targetPosition });
    await table.settle();
  }
  await draw("walls", { x: 200, y: 300 }, { x: 200, y: 700 });
  await page.dblclick("#board", { position: await gm.screenPoint({ x: 200, y: 500 }) });
  await gm.window("Wall").getByLabel("Sight").selectOption("Limited");
  await page.getByRole("button", { name: "Update Wall" }).click();
  await draw("regions", { x: 300, y: 300 }, { x: 800, y: 800 });
  await page.getByRole("button", { name: "Add Behavior" }).click();
  await page.getByRole("button", { name: "Create RegionBehavior" }).click();
  await page.locator("[name='system.cover']").fill("2");
  await page.getByRole("button", { name: "Update RegionBehavior" }).click();
  await table.settle();
  expect(table.dump().scenes[0]).toMatchObject({
    walls: [{ c: [200, 300, 200, 700], sight: 10 }],
    regions: [{ shapes: [{ x: 300, y: 300, width: 500, height: 500 }], behaviors: [{ system: { cover: 2 } }] }],
  });
});

test("an effect made in its sheet is stored in this generation's form, and applies", async ({ table }) => {
  await table.open(field());
  const { page } = await table.join("gm");
  await page.evaluate(
    async () =>
      void (await game.actors
        .getName("Squad")
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Steady" }], { renderSheet: true })),
  );
  await page.getByLabel("Attribute Key").fill("system.aim");
  await page.getByLabel("Effect Value").fill("2");
  await page.getByRole("button", { name: "Update ActiveEffect" }).click();
  await expect.poll(() => page.evaluate(() => game.scenes.active.tokens.getName("A").actor.system.aim)).toBe(3);
  const form = table.generation === 14 ? { system: { changes: [{ type: "add" }] } } : { changes: [{ mode: 2 }] };
  expect(table.dump().actors[0].effects).toMatchObject([form]);
});

test("a token misses an actor that comes after it, and a linked token has no actor of its own to look up", async ({
  table,
}) => {
  await table.open({ ...field(), actors: [mine] });
  const gm = await table.join("gm");
  const actorOfA = () => game.scenes.active.tokens.getName("A").actor?.uuid;
  await gm.page.evaluate(async (source) => void (await Actor.create(source, { keepId: true })), squad);
  expect(await gm.page.evaluate(actorOfA)).toBeUndefined();
  await gm.reload();
  const uuid = await gm.page.evaluate(actorOfA);
  await gm.page.evaluate(async () => void (await game.scenes.active.tokens.getName("A").update({ actorLink: true })));
  await expect(gm.page.evaluate((own) => fromUuidSync(own), uuid)).rejects.toThrow("not a valid embedded Document");
});

test("the chat log follows a new message, but not one that grows", async ({ table }) => {
  await table.open(field());
  const [gm, { page }] = [await table.join("gm"), await table.join("player")];
  const tall = "<p>Line</p>".repeat(60);
  await gm.page.evaluate(async (content) => void (await ChatMessage.create({ content })), tall);
  await table.settle();
  expect(await page.evaluate(() => ui.chat.isAtBottom)).toBe(true);
  await gm.page.evaluate(async (content) => void (await game.messages.contents[0].update({ content })), tall + tall);
  await table.settle();
  expect(await page.evaluate(() => ui.chat.isAtBottom)).toBe(false);
});
