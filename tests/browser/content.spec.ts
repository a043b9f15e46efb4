import packs from "../../packs/index.ts";
import { idOf } from "../../packs/sources.ts";
import { fact, read } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { scene } from "./support/world.ts";

test("every compendium document loads with the values that its source gives", async ({ table }) => {
  await table.open({});
  const { page } = await table.join("gm");
  for (const [name, sources] of Object.entries(packs())) {
    const loaded = await page.evaluate(
      async (pack) => (await game.packs.get(`hull-down.${pack}`).getDocuments()).map((one) => one.toObject()),
      name,
    );
    // A model silently drops a key it does not know and clamps a number out of bounds. Either would show here.
    expect(Object.fromEntries(loaded.map((one) => [one._id, one])), name).toMatchObject(
      Object.fromEntries(sources.map((one) => [one._id, one])),
    );
  }
});

test("an actor dragged from the compendium lands ready to play", async ({ table }) => {
  await table.open({ scenes: [scene("Field")] });
  const gm = await table.join("gm", { canvas: true });
  await gm.dragFromPack("skirmish-forces", "Bulwark Battle Tank", { x: 1800, y: 600 });
  await gm.dragFromPack("heroic-cast", "Big Ballast", { x: 2400, y: 600 });
  await table.settle();
  const dropped = await gm.page.evaluate(() =>
    canvas.scene.tokens.map(({ width, height, actorLink, lockRotation, sight, bar1, actor }) => ({
      size: [width, height],
      actorLink,
      lockRotation,
      sees: sight.enabled,
      bar: actor.system[bar1.attribute],
      weapons: actor.items.map(({ name }) => name),
    })),
  );
  expect(dropped).toEqual([
    {
      size: [2, 3],
      actorLink: false,
      lockRotation: false,
      sees: true,
      bar: { value: 3, max: 3 },
      weapons: ["Battle Cannon", "Machine Gun"],
    },
    {
      size: [1, 1],
      actorLink: true,
      lockRotation: true,
      sees: true,
      bar: { value: 12, max: 12 },
      weapons: ["Ship's Anchor"],
    },
  ]);
});

test("the scenes import with their actors, and the villains in their seats", async ({ table }) => {
  await table.open({});
  const gm = await table.join("gm");
  const pack = await gm.openPack("scenes");
  for (const button of await pack.getByRole("button", { name: "Import" }).all()) await button.click();
  const actorless = () => game.scenes.map(({ tokens }) => tokens.filter(({ actor }) => !actor).map(({ name }) => name));
  await expect.poll(() => gm.page.evaluate(actorless)).toEqual([[], []]);

  const riders = () => {
    const { tokens } = game.scenes.find(({ name }) => name.startsWith("Heroic"));
    const carriers = tokens.map(({ name, flags }) => [name, tokens.get(flags["hull-down"]?.ride?.vehicle)?.name]);
    return Object.fromEntries(carriers.filter(([, carrier]) => carrier));
  };
  await expect
    .poll(() => gm.page.evaluate(riders))
    .toEqual({
      "Madame Misfire": "Redline Getaway Car",
      "Doctor Gridlock": "Redline Getaway Car",
      Scrapjaw: "Iron Boar Ram Truck",
    });
});

test("the rules journal opens for a player, and its links lead to its own pages", async ({ table }) => {
  await table.open({});
  const player = await table.join("player");
  await (await player.openPack("rules")).getByText("Hull Down Rules").click();
  const journal = player.window("Hull Down Rules");
  await expect(journal.getByRole("heading", { name: "The battlefield", exact: true })).toBeVisible();
  await expect(journal.getByRole("cell", { name: "S5", exact: true })).toBeAttached();

  const uuids = JSON.stringify(packs().rules).match(/(?<=@UUID\[)[^\]]+/g);
  const types = await player.page.evaluate(
    (all) => Promise.all(all.map(async (uuid) => (await fromUuid(uuid))?.documentName)),
    uuids,
  );
  expect(new Set(types)).toEqual(new Set(["JournalEntryPage"]));
});

test("a player who follows the battle's hint makes a kill in two volleys", async ({ table }) => {
  await table.open();
  await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await player.target("Thresher Flak Half-track");
  const dialog = player.page.locator(".hd-attack");
  for (const hp of [1, 0]) {
    await (await player.hud("Bulwark Battle Tank")).getByRole("button", { name: "Attack with Battle Cannon" }).click();
    await expect(fact(dialog, "Facing")).toHaveText("Right");
    await player.forceDice(3, 3, 3, 3);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect.poll(() => read(player, "Thresher Flak Half-track")).toMatchObject({ hp });
  }
  await expect(player.cards.last()).toContainText("Destroyed");
});

test("a player who follows the chase's hint boards the car and hits the getaway", async ({ table }) => {
  await table.open();
  await table.join("gm");
  const player = await table.join("player", { canvas: true, scene: idOf("heroic", "scene") });
  await (await player.hud("Switchback")).getByRole("button", { name: "Board The Nightjar as Pilot" }).click();
  await expect(player.cards.last()).toContainText("Switchback takes a seat");
  await player.target("Redline Getaway Car");
  await (await player.hud("Switchback")).getByRole("button", { name: "Attack with Pulse Cannon" }).click();
  await player.forceDice(3, 4);
  await player.page.locator(".hd-attack").getByRole("button", { name: "Roll" }).click();
  // Coordination 7 and a bonus of 1 against a defence of 5 is a moderate hit: damage 6, less Armor 3.
  await expect(player.cards.last()).toContainText("Structure 7 → 4");
});
