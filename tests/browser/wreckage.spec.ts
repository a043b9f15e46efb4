import {
  at,
  battle,
  call,
  destroy,
  fact,
  openAttack,
  read,
  shoot,
  squad,
  tank,
  truck,
  update,
  wallCorners,
} from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { id, scene, token, wall } from "./support/world.ts";

const RING = ["1400,1000", "1400,700", "1600,1000", "1600,700"];
const undo = (gm, card) => gm.page.evaluate((message) => game.system.api.undo(message).then(() => {}), card);

for (const view of ["another scene", "no canvas"]) {
  test(`F5: the hit, the wreck and its walls are right while the GM has ${view}`, async ({ table }) => {
    const world = battle();
    await table.open({ ...world, scenes: [...world.scenes, scene("Elsewhere")] });
    const gm = await table.join("gm", view === "no canvas" ? {} : { canvas: true, scene: id("Elsewhere") });
    const player = await table.join("player", { canvas: true });
    await player.forceDice(1, 1, 1, 1, 1, 1, 1, 1);
    await call(player, "attack", { attacker: "Hunter", weapon: "Gatling", targets: ["Tank"] });
    await expect.poll(() => wallCorners(player)).toEqual(RING);
    expect(await read(gm, "Tank")).toMatchObject({ hp: 0, art: "systems/hull-down/assets/wrecks/skirmish.svg" });
    expect(await wallCorners(gm, "Elsewhere")).toEqual([]);
  });
}

test("W2, W3, W6: a wreck cannot be targeted, shot through, driven through, or used", async ({ table }) => {
  await table.open(battle({ tokens: [token(tank, { ...at.tank, elevation: 5, sight: { enabled: true } })] }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await destroy(gm, "Tank");
  await expect.poll(() => wallCorners(player)).toEqual(RING);
  expect(await read(gm, "Tank")).toMatchObject({ elevation: 0, sees: false });

  await player.target("Tank");
  await expect(player.notifications).toHaveText("Wreckage cannot be targeted.");
  expect(await player.page.evaluate(() => game.user.targets.size)).toBe(0);
  expect(await shoot(player, ["Tank"])).toEqual({ error: "Wreckage cannot be targeted." });
  expect(await shoot(player, ["Truck"])).toEqual({ error: "No Line of Sight: the wreck of Tank is in the way." });
  await player.drag("Hunter", { x: 1400, y: 400 });
  expect((await read(gm, "Hunter")).y).toBeGreaterThan(at.tank.y);

  await player.drag("Hunter", { x: 400, y: 1400 });
  await destroy(gm, "Hunter");
  await expect.poll(() => wallCorners(player)).toHaveLength(8);
  expect(await shoot(player, ["Truck"])).toEqual({ error: "A wreck cannot attack." });
  await player.drag("Hunter", { x: 800, y: 1400 });
  await expect(player.notifications.last()).toHaveText("Only a GM can move a wreck.");
  expect((await read(gm, "Hunter")).x).toBe(400);
});

test("W4, W5: a wreck that hides part of a target gives no Cover, until the world, the scene or the wreck says so", async ({
  table,
}) => {
  await table.open(battle({ tokens: [token(truck, { ...at.truck, x: 1700 })] }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await destroy(gm, "Tank");
  await expect.poll(() => wallCorners(player)).toEqual(RING);
  await player.target("Truck");
  const coverNow = async () => (await table.settle(), fact(await openAttack(player), "Cover"));
  await expect(await coverNow()).toHaveText("None");

  await gm.page.evaluate(() => game.settings.set("hull-down", "wreckCover", 1));
  await expect(await coverNow()).toHaveText("1");
  await (await gm.sidebar("actors")).getByRole("button", { name: "Wrecks" }).click();
  await gm.page.getByRole("spinbutton", { name: "Wreckage Cover" }).fill("2");
  await gm.page.keyboard.press("Tab");
  await expect(await coverNow()).toHaveText("2");
  await update(gm, "Tank", { system: { wreckCover: 3 } }, "actor");
  await expect(await coverNow()).toHaveText("3");
  await update(gm, "Truck", { x: 2400 });
  await expect(await coverNow()).toHaveText("None");
});

test("F10: a wreck's walls follow it when it is dragged, turned, resized and copied, and go when it is deleted", async ({
  table,
}) => {
  const own = wall([100, 100, 300, 100]);
  await table.open(battle({ walls: [own] }));
  const gm = await table.join("gm", { canvas: true });
  const ring = async () => (await wallCorners(gm)).filter((corner) => corner !== "100,100");
  await destroy(gm, "Tank");
  await expect.poll(ring).toEqual(RING);

  await gm.drag("Tank", { x: 600, y: 700 });
  await expect.poll(ring).toEqual(["600,1000", "600,700", "800,1000", "800,700"]);
  await gm.turn("Tank", 90);
  await expect.poll(ring).toEqual(["550,750", "550,950", "850,750", "850,950"]);
  await update(gm, "Tank", { height: 5 });
  await expect.poll(ring).toEqual(["450,1050", "450,850", "950,1050", "950,850"]);
  await gm.copy("Tank", { x: 2200, y: 900 });
  await expect.poll(ring).toHaveLength(8);

  // A ring that a GM breaks is mended, and a GM's copy of one of its walls is left alone.
  await gm.page.evaluate(async () => {
    const { _id, ...data } = canvas.scene.walls.contents.at(-1).toObject();
    await canvas.scene.createEmbeddedDocuments("Wall", [{ ...data, c: [100, 100, 100, 300] }]);
    await canvas.scene.walls.get(_id).delete();
  });
  await expect.poll(ring).toHaveLength(8);
  await gm.remove(id("Tank"));
  await expect.poll(ring).toHaveLength(4);
  await gm.remove("Tank");
  await expect.poll(() => wallCorners(gm)).toEqual(["100,100", "100,100"]);
});

test("F13: a shot, a macro and a typed 0 leave the same wreck, and a linked one is a wreck on every scene", async ({
  table,
}) => {
  const row = ["Shot", "Macro", "Typed"].map((name, index) => token(tank, { name, x: 200 + index * 300, y: 1400 }));
  const linked = (name) => token(truck, { name, x: 2400, y: 300, actorLink: true });
  const world = battle({ tokens: [...row, linked("Here")] });
  await table.open({
    ...world,
    actors: [tank, truck, world.actors[0]],
    scenes: [...world.scenes, scene("Elsewhere", { tokens: [linked("There")] })],
  });
  const gm = await table.join("gm", { canvas: true });
  await gm.page.evaluate(() =>
    Hooks.on("hullDown.destroyed", ({ actor }) => (window.destroyed ??= []).push(actor.token?.name ?? actor.name)),
  );

  await destroy(gm, "Shot");
  await update(gm, "Macro", { "system.hp.value": 0 }, "actor");
  const hp = (await gm.openSheet("Typed")).locator('[name="system.hp.value"]');
  await hp.fill("0");
  await hp.blur();
  await expect.poll(() => wallCorners(gm)).toHaveLength(12);
  for (const name of ["Shot", "Macro", "Typed"]) {
    expect(await read(gm, name)).toMatchObject({
      hp: 0,
      sees: false,
      art: "systems/hull-down/assets/wrecks/skirmish.svg",
    });
  }

  await destroy(gm, "Here");
  await expect.poll(() => wallCorners(gm, "Elsewhere")).toHaveLength(4);
  expect(await gm.page.evaluate(() => window.destroyed)).toEqual(["Shot", "Macro", "Typed", "Truck"]);
  await call(gm, "repair", { target: "Here" });
  await expect.poll(() => wallCorners(gm, "Elsewhere")).toEqual([]);
});

test("W6: whoever stands in the hull is set down beside it, not through a wall, and Undo puts them back", async ({
  table,
}) => {
  const walls = [wall([1390, 500, 1390, 1200])];
  await table.open(battle({ tokens: [token(squad, { x: 1400, y: 800 })], walls }));
  const gm = await table.join("gm");
  const card = await destroy(gm, "Tank");
  await expect.poll(() => wallCorners(gm)).toHaveLength(5);
  const { x, y } = await read(gm, "Squad");
  expect(x + 50).toBeGreaterThan(1390);
  expect(x >= 1600 || y >= 1000 || y + 100 <= 700).toBe(true);

  await undo(gm, card.id);
  await expect.poll(() => read(gm, "Squad")).toMatchObject({ x: 1400, y: 800 });
});

test("W1, W5: with vehicles returning, a destroyed one leaves the table, and comes back by Undo or whole", async ({
  table,
}) => {
  await table.open(battle({ world: { settings: { "hull-down.vehiclesReturn": true } } }));
  const gm = await table.join("gm");
  await call(gm, "applyLocks", { target: "Tank", count: 1, criticals: 1, force: 2, facing: "rear" });
  const kill = await destroy(gm, "Tank");
  await expect.poll(() => read(gm, "Tank")).toBeUndefined();
  expect(await wallCorners(gm)).toEqual([]);
  await undo(gm, kill.id);
  expect(await read(gm, "Tank")).toMatchObject({
    ...at.tank,
    hp: 2,
    conditions: { core: "major", weapons: "undamaged" },
  });

  await destroy(gm, "Tank");
  await gm.cards.last().getByRole("button", { name: "Return Tank" }).click();
  await expect.poll(() => read(gm, "Tank")).toMatchObject({ ...at.tank, hp: 3, conditions: { core: "undamaged" } });

  await destroy(gm, "Tank");
  await (await gm.sidebar("actors")).getByRole("button", { name: "Wrecks" }).click();
  const window = gm.window("Wrecks: Field");
  await window.getByRole("button", { name: "Return" }).click();
  await expect(window).toContainText("No vehicle has left this scene.");
  await window.getByLabel("Destroyed vehicles").selectOption({ label: "Become wreckage" });
  await table.settle();
  await destroy(gm, "Tank");
  await expect.poll(() => wallCorners(gm)).toEqual(RING);
});

test("a scene whose wrecks are in order loads without a write, and a duplicate keeps one ring", async ({ table }) => {
  await table.open(battle({ tokens: [token(tank, { ...at.tank, rotation: 37 })] }));
  const gm = await table.join("gm");
  await destroy(gm, "Tank");
  await expect.poll(() => wallCorners(gm)).toHaveLength(4);
  await table.settle();
  const before = table.writes.length;
  await gm.reload();
  // A miss changes no actor. Once it is resolved, the catching up that came before it is over.
  await gm.forceDice(1);
  await call(gm, "applyLocks", { target: "Hunter", count: 1, force: 0 });
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["ChatMessage", "ChatMessage"]);

  await gm.page.evaluate(async () => {
    const { _id, ...data } = game.scenes.active.toObject();
    await Scene.create({ ...data, name: "Copy", active: false, walls: data.walls.slice(1) });
  });
  await expect.poll(() => wallCorners(gm, "Copy")).toEqual(await wallCorners(gm));
});
