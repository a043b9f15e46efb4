import { battle, call, read } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";

test("a vehicle made in the Create dialog is ready, and the dialog offers only the rulesets in play", async ({
  table,
}) => {
  await table.open({});
  const gm = await table.join("gm");
  const create = async (tab, label) => {
    await (await gm.sidebar(tab)).getByRole("button", { name: label }).click();
    return gm.window(label);
  };
  const first = await create("actors", "Create Actor");
  await expect(first.locator("option")).toHaveCount(4);
  await first.locator("[name=name]").fill("Fresh");
  await first.locator("[name=type]").selectOption("skirmishVehicle");
  await first.locator("button[type=submit]").click();
  await expect(gm.window("Fresh")).toBeVisible();
  expect(await gm.page.evaluate(() => game.actors.getName("Fresh").toObject())).toMatchObject({
    img: "systems/hull-down/assets/tokens/vehicle.svg",
    system: { facings: { front: { system: "weapons" }, left: { system: "drive" }, rear: { system: "core" } } },
    prototypeToken: { width: 2, height: 3, actorLink: false, lockRotation: false, bar1: { attribute: "hp" } },
  });
  await gm.window("Fresh").locator("[data-action=close]").click();

  await gm.page.evaluate(() => game.settings.set("hull-down", "rulesets", "heroic"));
  await expect((await create("actors", "Create Actor")).locator("option")).toHaveText([/Heroic/, /Heroic/]);
  await expect((await create("items", "Create Item")).locator("option")).toHaveText(["Heroic weapon"]);
});

test("with Dice So Nice, each die is in the card's rolls once, and nothing shows until they land", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await gm.page.evaluate(() => {
    const landing = new Promise((resolve) => (window.land = resolve));
    game.dice3d = { waitFor3DAnimationByMessageID: (card) => ((window.awaited = card), landing) };
  });
  await player.forceDice(1, 2, 3, 4, 1, 2, 5, 6);
  const attack = call(player, "attack", { attacker: "Hunter", weapon: "Gatling", targets: ["Tank"] });
  await gm.page.waitForFunction(() => window.awaited);
  await table.settle();
  await expect(player.cards.locator(".hd-card")).toHaveText(/^\s*Gatling\s+Waiting\s+At Tank\.\s*$/);
  expect((await read(player, "Tank")).hp).toBe(3);
  const dice = await gm.page.evaluate(() =>
    game.messages.get(window.awaited).rolls.flatMap((roll) => roll.dice[0].results.map(({ result }) => result)),
  );
  expect(dice).toEqual([1, 2, 3, 4, 1, 2, 5, 6]);

  await gm.page.evaluate(() => window.land());
  expect((await attack).reports[0].after.hp).toBe(0);
  await expect(player.cards).toHaveCount(1);
});

test("a world from a newer release is left alone", async ({ table }) => {
  await table.open(battle({ world: { settings: { "hull-down.formatVersion": 99 } } }));
  const gm = await table.join("gm");
  await expect(gm.notifications).toContainText("saved by a newer Hull Down");
  expect((await call(gm, "applyLocks", { target: "Tank", count: 1, force: 9 })).error).toContain(
    "saved by a newer Hull Down",
  );
  expect(table.writes).toEqual([]);
});
