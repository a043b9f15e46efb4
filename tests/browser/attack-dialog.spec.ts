import { battle, call, fact, hunter, openAttack, read, shoot, squad, tank, update } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { id, region, token, wall } from "./support/world.ts";

const roll = (dialog) => dialog.getByRole("button", { name: "Roll" });
const cover = (value, disabled = false) => ({ type: "hull-down.cover", system: { cover: value }, disabled });

test("B4 to B6, B9: a shot that fails is refused with the reason, and only a GM fires it anyway", async ({ table }) => {
  const door = wall([1000, 1200, 2000, 1200], { _id: id("door"), door: 1, ds: 1 });
  await table.open(battle({ walls: [door] }));
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player", { canvas: true });
  const rearm = (system) =>
    gm.page.evaluate(
      (data) =>
        game.actors
          .getName("Hunter")
          .items.getName("Cannon")
          .update({ system: data })
          .then(() => {}),
      system,
    );
  const refusal = async () => (await table.settle(), (await shoot(player)).error);

  await rearm({ range: 3.99 });
  expect(await refusal()).toBe("The target is out of range.");
  await rearm({ range: 4, fieldOfFire: { front: false } });
  expect(await refusal()).toBe("The target is outside this weapon's Field of Fire.");
  await rearm({ fieldOfFire: { front: true } });
  await update(gm, "Tank", { elevation: 1 });
  expect(await refusal()).toBe("The target is out of range.");
  await update(gm, "Tank", { elevation: 0 });
  await player.target("Tank");
  const dialog = await openAttack(player);
  await expect(fact(dialog, "Range")).toHaveText("4 / 4 in");
  await expect(roll(dialog)).toBeEnabled();
  await gm.page.evaluate(
    (wallId) =>
      canvas.scene.walls
        .get(wallId)
        .update({ ds: 0 })
        .then(() => {}),
    door._id,
  );
  await expect(dialog.getByRole("alert")).toHaveText("No Line of Sight: a wall is in the way.");
  await expect(dialog.getByLabel("Fire anyway")).toHaveCount(0);
  expect(
    await call(player, "attack", {
      attacker: "Hunter",
      weapon: "Cannon",
      targets: [{ target: "Tank", overrides: { fireAnyway: true } }],
    }),
  ).toEqual({
    error: "No Line of Sight: a wall is in the way.",
  });
  await expect(gm.cards).toHaveCount(0);

  await gm.target("Tank");
  const gmDialog = await openAttack(gm);
  await expect(roll(gmDialog)).toBeDisabled();
  await gmDialog.getByLabel("Fire anyway").check();
  await gmDialog.getByRole("combobox", { name: "Facing" }).selectOption("rear");
  await gmDialog.getByRole("spinbutton", { name: "Cover" }).fill("1");
  await gmDialog.getByLabel("Shield modifier").fill("-2");
  await gm.forceDice(3, 3);
  await roll(gmDialog).click();
  await expect(gm.cards).toContainText("Lock number 3");
  await expect(gm.cards).toContainText("GM's call");
  expect(await read(gm, "Tank")).toMatchObject({ hp: 2, conditions: { core: "major" } });
});

test("B7, S2: the highest Cover region lowers the lock number, and the odds follow the modifier", async ({ table }) => {
  const area = [1300, 600, 400, 500];
  const regions = [region("Hedge", area, [cover(1)]), region("Ruin", area, [cover(2), cover(5, true)])];
  await table.open(battle({ regions }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await player.target("Tank");
  const dialog = await openAttack(player);
  await expect(fact(dialog, "Cover")).toHaveText("2");
  await expect(dialog.locator("figcaption")).toContainText("Locks on 2 or less");
  // A Critical is 1 in 6 and always Major; each other lock is Major on a 5 or 6.
  const losses = dialog.getByRole("group", { name: "HP lost" }).locator("b");
  await expect(losses).toHaveText(["78%", "22%"]);
  await dialog.getByLabel("Modifier").fill("3");
  await expect(losses).toHaveText(["61%", "39%"]);
  await gm.page.evaluate(async () => void (await game.scenes.active.regions.getName("Ruin").delete()));
  await expect(fact(dialog, "Cover")).toHaveText("1");
  await dialog.getByLabel("Modifier").fill("0.5");
  await expect(dialog.getByRole("alert")).toHaveText("Modifier must be a whole number from -1000 to 1000.");
  await dialog.getByLabel("Modifier").fill("");
  await player.forceDice(4, 6);
  await dialog.getByLabel("Modifier").press("Enter");
  await expect(player.cards).toContainText("No Target Lock");
  await expect(dialog).toHaveCount(0);
});

test("Enter fires as soon as a bad number is corrected, and not before", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await gm.target("Tank");
  const dialog = await openAttack(gm);
  const modifier = dialog.getByLabel("Shield modifier");
  await modifier.fill("5000");
  await modifier.press("Tab");
  await expect(roll(dialog)).toBeDisabled();
  await modifier.fill("4000");
  await modifier.press("Enter");
  await expect(roll(dialog)).toBeDisabled();
  await table.settle();
  await expect(gm.cards).toHaveCount(0);
  await modifier.fill("1");
  await modifier.press("Enter");
  await expect(gm.cards).toContainText("GM's call");
});

test("the dialog says when a weapon cannot hurt, and a target can be picked from a list", async ({ table }) => {
  await table.open(battle({ tokens: [token(tank, { name: "Lurker", x: 300, y: 300, hidden: true })] }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await update(gm, "Tank", { system: { shield: 9 } }, "actor");
  const dialog = await openAttack(player);
  await expect(roll(dialog)).toBeDisabled();
  await expect(dialog.getByLabel("Target").locator("option")).toHaveText([/pick one/, "Tank", "Truck"]);
  await dialog.getByLabel("Target").selectOption({ label: "Tank" });
  await expect(dialog).toContainText("This weapon cannot hurt this target.");
  await expect(roll(dialog)).toBeEnabled();
});

test("B10, S17: shots are split evenly or as told, between a vehicle and a unit", async ({ table }) => {
  await table.open(battle({ tokens: [token(squad, { x: 900, y: 900 })] }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await player.target("Tank", "Squad");
  const dialog = await openAttack(player, "Hunter", "Gatling");
  const shots = (name) => dialog.getByRole("region", { name }).getByLabel("Shots");
  await expect(shots("Tank")).toHaveValue("2");
  await expect(shots("Squad")).toHaveValue("2");
  await shots("Tank").fill("1");
  await shots("Tank").blur();
  await expect(shots("Squad")).toHaveValue("3");
  await shots("Squad").fill("4");
  await shots("Squad").blur();
  await expect(dialog.getByRole("alert")).toHaveText("Too many shots: this weapon has 4.");
  await shots("Squad").fill("3");
  await shots("Squad").blur();
  await player.forceDice(2, 2, 1, 2, 2, 1, 4, 3);
  await roll(dialog).click();
  await expect(player.cards.locator(".hd-outcome")).toHaveText(["Minor", "Wound", "Wound", "None"]);
  expect((await read(gm, "Squad")).hp).toBe(2);
  expect(await shoot(player, ["Tank", "Squad"])).toEqual({
    error: "Too many targets: this attack can have 1 at most.",
  });
});

test("B9: with no tokens, the attacker picks the target and the facing by hand", async ({ table }) => {
  await table.open({ actors: [hunter, { ...tank, ownership: { default: 1 } }, squad], scenes: [] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await (await player.openActor("Hunter")).getByRole("button", { name: "Attack with Cannon" }).click();
  const dialog = player.page.locator(".hd-attack");
  await expect(dialog.getByLabel("Target").locator("option")).toHaveText([/pick an actor/, "Tank"]);
  await dialog.getByLabel("Target").selectOption({ label: "Tank" });
  await dialog.getByRole("combobox", { name: "Facing" }).selectOption("left");
  await player.forceDice(2, 6);
  await roll(dialog).click();
  await expect(gm.cards).toContainText("Left · Drive");
  expect(await gm.page.evaluate(() => game.actors.getName("Tank").system.state)).toMatchObject({
    hp: 2,
    conditions: { drive: "major" },
  });
});

test("T targets a token while the dialog is open, and the result scrolls into view in a full log", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  for (let card = 0; card < 4; card++)
    await shoot(gm, ["Truck"], "Gatling").then(() => call(gm, "repair", { target: "Truck" }));
  await (await gm.openActor("Hunter")).getByRole("button", { name: "Attack with Gatling" }).click();
  await gm.page.evaluate(() => game.actors.getName("Hunter").sheet.setPosition({ left: 900 }));
  await gm.sidebar("chat");
  await gm.page.getByRole("button", { name: "Attack with Gatling" }).focus();
  await gm.hover("Tank");
  await gm.page.keyboard.press("t");
  const dialog = gm.page.locator(".hd-attack");
  await expect(fact(dialog, "Facing")).toHaveText("Front");
  await gm.forceDice(1, 2, 2, 2, 1, 1, 1, 1);
  await roll(dialog).click();
  await expect(gm.cards.last()).toContainText("4 of 4 locked");
  await expect(gm.cards.last().getByRole("button", { name: "Undo" })).toBeInViewport({ ratio: 1 });
});

test("with the numbers withheld, a player gets the measurements but no odds, unless they may observe the target", async ({
  table,
}) => {
  await table.open(battle({ world: { settings: { "hull-down.revealStats": false } } }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  await player.target("Tank");
  const dialog = await openAttack(player);
  await expect(fact(dialog, "Facing")).toHaveText("Front");
  await expect(dialog.locator(".hd-odds")).toHaveCount(0);
  await gm.page.evaluate(async () => void (await game.actors.getName("Tank").update({ ownership: { default: 2 } })));
  await expect(dialog.locator(".hd-odds")).toContainText("Kill");
});
