import { readdirSync, readFileSync } from "node:fs";
import { read, wallCorners } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";

const FOLDER = "tests/stored-worlds";
const saved = (format, generation) =>
  JSON.parse(readFileSync(`${FOLDER}/format-${format}-v${generation}.json`, "utf8"));

test("there is a saved world for the present format", async ({ table }) => {
  await table.open({});
  const gm = await table.join("gm");
  const format = () => gm.page.evaluate(() => game.settings.get("hull-down", "formatVersion"));
  await expect.poll(format).toBeGreaterThan(0);
  expect(readdirSync(FOLDER)).toContain(`format-${await format()}-v${table.generation}.json`);
});

test("a world saved in format 1 opens whole, and plays on", async ({ table }) => {
  const world = saved(1, table.generation);
  await table.open(structuredClone(world));
  const player = await table.join("player");

  // Every stored value comes through the models as it was: none is dropped, renamed or refused.
  const opened = await player.page.evaluate(() =>
    Object.fromEntries(
      ["actors", "scenes", "messages", "combats"].map((name) => [name, game[name].map((each) => each.toObject())]),
    ),
  );
  for (const [name, documents] of Object.entries(opened)) expect(documents).toMatchObject(world[name]);
  expect(await player.cards.locator(".hd-card").count()).toBe(world.messages.length);
  expect(await read(player, "Linked")).toMatchObject({ hp: 2, shieldLoss: 1, conditions: { drive: "major" } });
  expect(await read(player, "Tank")).toMatchObject({ hp: 2, conditions: { weapons: "major" } });
  const car = await player.page.evaluate(() => {
    const { system, isOwner } = game.scenes.active.tokens.getName("Car").actor;
    return { ...system.rules, isOwner, pilot: system.pilot.parent.name, owed: system.owed.map(({ kind }) => kind) };
  });
  expect(car).toMatchObject({
    structure: 5,
    speedLoss: 1,
    armorLoss: 1,
    isOwner: true,
    pilot: "Hero",
    owed: ["spendTurnAndTest"],
  });

  // The waiting card lands once, and nothing else needs writing.
  const gm = await table.join("gm");
  await expect.poll(async () => (await read(gm, "Tank")).hp).toBe(1);
  await table.settle();
  expect(table.writes.map(({ type }) => type)).toEqual(["Actor", "ChatMessage"]);

  await gm.cards.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(async () => (await read(gm, "Squad")).hp).toBe(3);
  await gm.cards.getByRole("button", { name: "Return Spare" }).click();
  await expect.poll(() => read(gm, "Spare")).toMatchObject({ hp: 3, x: 2400 });
  expect(await wallCorners(gm)).toHaveLength(5);
  await gm.cards.filter({ hasText: "Hulk" }).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => wallCorners(gm)).toHaveLength(1);
  expect(await read(gm, "Hulk")).toMatchObject({ hp: 3, rotation: 30 });
  expect(await read(gm, "Squad")).toMatchObject({ x: 350, y: 400 });
  await player.cards.getByRole("button", { name: "Roll the Handling Test" }).click();
  await expect(player.cards.last()).toContainText("Handling Test:");
});
