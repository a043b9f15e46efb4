import { at, battle, call, fact, hunter, openAttack, read, squad, tank, update } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { actor, id, item, region, scene, token, wall } from "./support/world.ts";

const roll = (dialog) => dialog.getByRole("button", { name: "Roll" });
const shoot = (seat, targets = ["Tank"], weapon = "Cannon") =>
  call(seat, "attack", { attacker: "Hunter", weapon, targets });
const cover = (value, disabled = false) => ({ type: "hull-down.cover", system: { cover: value }, disabled });

test("F1: a player's volley on the GM's tank lands once, in three writes, and watchers write nothing", async ({
  table,
}) => {
  await table.open(battle({ world: { settings: { "hull-down.formatVersion": 1 } } }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  const watchers = [await table.join("player2"), await table.join("player3")];

  await player.forceDice(2, 3, 1, 6, 1, 3, 2, 6);
  expect((await shoot(player, ["Tank"], "Gatling")).status).toBe("applied");
  await table.settle();
  expect(table.writes.map(({ user, action, type }) => [user, action, type].join(" "))).toEqual([
    "player create ChatMessage",
    "gm update Actor",
    "gm update ChatMessage",
  ]);
  expect(table.server.refusals).toEqual([]);
  expect(await read(gm, "Tank")).toMatchObject({ hp: 2, conditions: { weapons: "major", drive: "undamaged" } });
  for (const seat of [player, ...watchers]) {
    const rows = await seat.cards
      .locator("tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
    expect(rows).toEqual([
      ["1 + 2 = 3", "4", "7", "None", "3"],
      ["3 + 2 = 5", "4", "7", "Minor", "3"],
      ["★6 + 2 = 8", "4", "7", "Major", "2"],
    ]);
  }

  const before = table.writes.length;
  await player.forceDice(1, 1, 1, 1, 1, 1, 1, 1);
  await shoot(player, ["Tank"], "Gatling");
  await expect.poll(() => table.writes.at(-1).type).toBe("Wall");
  await table.settle();
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual([
    "ChatMessage",
    "Actor",
    "ChatMessage",
    "Token",
    "Wall",
  ]);
  await expect(player.cards.last().locator(".hd-outcome")).toHaveText(["Major", "Major", "Ignored", "Ignored"]);
});

test("F6, F8: a shot from the south hits the front of one token, and leaves its twins alone", async ({ table }) => {
  const twins = [token(tank, { name: "Second", x: 300, y: 700 }), token(tank, { name: "Third", x: 2300, y: 700 })];
  await table.open(battle({ tokens: twins }));
  const gm = await table.join("gm", { canvas: true });
  await gm.forceDice(1, 1);
  const { reports } = await shoot(gm);
  expect(reports[0].story).toMatchObject({ facing: "front", system: "Weapons" });
  expect([await read(gm, "Tank"), await read(gm, "Second"), await read(gm, "Third")].map(({ hp }) => hp)).toEqual([
    2, 3, 3,
  ]);
  expect(await gm.page.evaluate(() => game.actors.getName("Tank").system.state)).toMatchObject({
    hp: 3,
    conditions: { weapons: "undamaged" },
  });
});

test("B8, F9: a vehicle dragged backwards keeps its facing, and one that is still moving is shot where it ends up", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await gm.drag("Hunter", { x: 1400, y: 1600 });
  expect(await read(gm, "Hunter")).toMatchObject({ y: 1600, rotation: 180 });

  const seen = await gm.page.evaluate(async () => {
    const [attacker, target] = ["Hunter", "Tank"].map((name) => canvas.scene.tokens.getName(name));
    await target.update({ x: 200, y: 1600 });
    const shownAt = target.x;
    const { message } = await game.system.api.attack({ attacker, weapon: "Cannon", targets: [target] });
    return { shownAt, ...message.system.action.targets[0].sighting };
  });
  expect(seen.shownAt).toBeGreaterThan(200);
  expect(seen).toMatchObject({ facing: "left", distance: expect.closeTo(10) });

  await gm.page.evaluate(() => game.settings.set("hull-down", "turnToHeading", true));
  await gm.drag("Hunter", { x: 1800, y: 1600 });
  expect((await read(gm, "Hunter")).rotation).toBe(270);
});

for (const [name, type] of [
  ["square", 1],
  ["hex", 2],
  ["gridless", 0],
] as const) {
  test(`F11: equal gaps on each side of a 2 by 4 hull are equal ranges on a ${name} scene`, async ({ table }) => {
    const scout = actor("Scout", "skirmishUnit", {}, { items: [item("Rifle", "skirmishWeapon")] });
    const tokens = [token(tank, { ...at.tank, height: 4 }), token(scout, { x: 100, y: 100 })];
    await table.open({
      actors: [tank, scout],
      scenes: [scene("Field", { grid: { type, size: 100, distance: 1 }, tokens })],
    });
    const gm = await table.join("gm", { canvas: true });
    const sightings = await gm.page.evaluate(async () => {
      const [target, attacker] = ["Tank", "Scout"].map((each) => canvas.scene.tokens.getName(each));
      const [hull, body, centre] = [target.getSize(), attacker.getSize(), target.getCenterPoint()];
      const offset = attacker.getCenterPoint({ x: 0, y: 0 });
      const gap = 300 + Math.min(body.width, body.height) / 2;
      const all = [];
      for (const [across, down] of [
        [0, 1],
        [-1, 0],
        [0, -1],
        [1, 0],
      ]) {
        const x = Math.round(centre.x + across * (hull.width / 2 + gap) - offset.x);
        await attacker.update(
          { x, y: Math.round(centre.y + down * (hull.height / 2 + gap) - offset.y) },
          { animate: false },
        );
        sandbox.dice.forced.push(6, 6);
        const { message } = await game.system.api.attack({ attacker, weapon: "Rifle", targets: [target] });
        all.push(message.system.action.targets[0].sighting);
      }
      return all;
    });
    expect(sightings).toMatchObject(
      ["front", "right", "rear", "left"].map((facing) => ({ facing, distance: expect.closeTo(3, 1) })),
    );
  });
}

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
      targets: [{ target: "Tank", overrides: { force: true } }],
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

test("S10, S14, S15: Sustained lowers Shield lock by lock, and a damaged system's penalty spoils the aim", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await update(gm, "Tank", { system: { shield: 9, resolve: 2 } }, "actor");
  const { reports } = await call(gm, "applyLocks", {
    target: "Tank",
    count: 3,
    criticals: 3,
    force: 2,
    sustained: 1,
    grievous: true,
  });
  expect(reports[0].story.locks.map(({ minor, outcome }) => [minor, outcome])).toEqual([
    [9, "none"],
    [8, "minor"],
    [7, "minor"],
  ]);
  expect(await read(gm, "Tank")).toMatchObject({ hp: 3, shieldLoss: 3 });

  await update(
    gm,
    "Hunter",
    {
      system: { systems: [{ id: "weapons", minor: { aim: 1 }, major: { aim: 2 } }], conditions: { weapons: "major" } },
    },
    "actor",
  );
  expect((await shoot(gm)).reports[0].story.shots.lockNumber).toBe(2);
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
