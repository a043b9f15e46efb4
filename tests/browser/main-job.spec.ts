import { at, fact, hunter, read, truck, wallCorners } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { scene, token } from "./support/world.ts";

test("from the compendium, through Minor, Major and a wreck, to a refused shot and Undo", async ({ table }) => {
  const tokens = [token(hunter, { ...at.hunter, x: 2700 }), token(truck, { ...at.truck, x: 2750 })];
  await table.open({ actors: [hunter, truck], scenes: [scene("Field", { tokens })] });
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player", { canvas: true });

  await gm.dragFromPack("skirmish-forces", "Thresher Flak Half-track", { x: 2800, y: 850 });
  const placed = await gm.page.evaluate(() => {
    const { width, height, lockRotation, bar1, actor } = game.scenes.active.tokens.getName("Thresher Flak Half-track");
    return { width, height, lockRotation, bar: bar1.attribute, ...actor.system.rules };
  });
  expect(placed).toMatchObject({ width: 2, lockRotation: false, bar: "hp" });
  expect(placed.height).toBeGreaterThan(placed.width);
  const { art } = await read(gm, "Thresher Flak Half-track");

  // The Cannon's Force is set so that a 2 is just Minor, and a 6 is Major.
  const force = placed.shield + placed.facings.front.shield - 2;
  await player.page.evaluate(
    (value) =>
      game.actors
        .getName("Hunter")
        .items.getName("Cannon")
        .update({ system: { force: value } }),
    force,
  );

  await player.target("Thresher Flak Half-track");
  const sheet = await player.openSheet("Hunter");
  const attack = sheet.getByRole("button", { name: "Attack with Cannon" });
  const dialog = player.page.locator(".hd-attack");
  await attack.click();
  await expect(fact(dialog, "Facing")).toHaveText("Front");
  await expect(fact(dialog, "Line of Sight")).toHaveText("Clear");
  await player.forceDice(3, 2);
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect(player.cards.last().locator(".hd-outcome")).toHaveText("Minor");
  const struck = placed.facings.front.system;
  expect(await read(player, "Thresher Flak Half-track")).toMatchObject({
    hp: placed.hp,
    conditions: { [struck]: "minor" },
  });

  for (let hp = placed.hp - 1; hp >= 0; hp--) {
    await player.forceDice(3, 6);
    await attack.click({ modifiers: ["Shift"] });
    await expect(player.cards.last()).toContainText(`HP ${hp + 1} → ${hp}`);
    await expect(player.cards.last().locator(".hd-outcome")).toHaveText("Major");
  }
  await expect(player.cards.last()).toContainText("Destroyed");
  await expect.poll(() => wallCorners(player)).toHaveLength(4);
  expect(await read(player, "Thresher Flak Half-track")).toMatchObject({
    art: expect.stringContaining("wrecks/"),
    sees: false,
  });
  expect(await player.page.evaluate(() => game.user.targets.size)).toBe(0);

  await sheet.locator("[data-action=close]").click();
  await player.target("Truck");
  await (await player.hud("Hunter")).getByRole("button", { name: "Attack with Cannon" }).click();
  await expect(dialog.getByRole("alert")).toHaveText(
    "No Line of Sight: the wreck of Thresher Flak Half-track is in the way.",
  );
  await expect(dialog.getByRole("button", { name: "Roll" })).toBeDisabled();
  await expect(player.cards.getByRole("button", { name: "Undo" })).toHaveCount(0);

  await gm.sidebar("chat");
  await gm.cards.last().getByRole("button", { name: "Undo" }).click();
  await expect(player.cards.last()).toContainText("Undone");
  await expect.poll(() => wallCorners(player)).toEqual([]);
  expect(await read(player, "Thresher Flak Half-track")).toMatchObject({ hp: 1, art, sees: true });
  await expect(fact(dialog, "Line of Sight")).toHaveText("Clear");
  await expect(dialog.getByRole("button", { name: "Roll" })).toBeEnabled();
});
