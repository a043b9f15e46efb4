import { at, battle, destroy, hunter, read, tank, truck } from "./support/battle.ts";
import { badges, labels } from "./support/drawing.ts";
import { car, hero, weapon } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { id, item, scene, token } from "./support/world.ts";

const CANVAS = { canvas: true };

const offered = (hud) => hud.locator(".hd-hud button").evaluateAll((all) => all.map((each) => each.ariaLabel));

test("a weapon on the HUD opens the attack dialog, and with Shift fires at once", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm");
  const player = await table.join("player", CANVAS);
  await player.target("Tank");
  await player.forceDice(2, 6);
  const cannon = (await player.hud("Hunter")).getByRole("button", { name: "Attack with Cannon" });
  await cannon.click({ modifiers: ["Shift"] });
  await expect.poll(() => read(gm, "Tank")).toMatchObject({ hp: 2 });
  await expect(player.page.locator(".hd-attack")).toHaveCount(0);

  await (await player.hud("Hunter")).getByRole("button", { name: "Attack with Gatling" }).click();
  await expect(player.page.locator(".hd-attack")).toContainText("Gatling");
  await expect.poll(() => labels(player)).toEqual(["Gatling · 30 in", "Front · 4 in"]);
  await player.page.locator(".hd-attack [data-action=close]").click();
  await expect.poll(() => labels(player)).toEqual(["Cannon, Gatling · 30 in", "Front · 4 in"]);
});

test("a model is marked as acted and unmarked, and a wreck is offered nothing", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", CANVAS);
  await (await gm.hud("Hunter")).getByRole("button", { name: "Mark as acted" }).click();
  await expect.poll(() => badges(gm, "Hunter")).toEqual(["acted"]);
  await (await gm.hud("Hunter")).getByRole("button", { name: "Mark as not acted" }).click();
  await expect.poll(() => badges(gm, "Hunter")).toEqual([]);
  await destroy(gm, "Hunter");
  const hud = await gm.hud("Hunter");
  await expect(hud.getByRole("button", { name: "Toggle Target State" })).toBeVisible();
  await table.settle();
  expect(await offered(hud)).toEqual([]);
});

test("a character boards a vehicle that is beside them, works its gun, and leaves", async ({ table }) => {
  const ada = hero("Ada", {}, { owner: "player", items: [] });
  const bo = hero("Bo");
  const van = car("Van", { aboard: { pilot: "Bo" } }, { items: [weapon("Turret", { range: 12 })] });
  const cab = car("Cab");
  const tokens = [
    token(van, { x: 1500, y: 800 }),
    token(cab, { name: "Hidden cab", x: 1200, y: 800, hidden: true }),
    token(cab, { name: "Far cab", x: 2200, y: 800 }),
    token(ada, { x: 1400, y: 900 }),
  ];
  await table.open({ actors: [ada, bo, van, cab], scenes: [scene("Street", { tokens })] });
  const gm = await table.join("gm");
  const player = await table.join("player", CANVAS);
  const gunner = () =>
    gm.page.evaluate(() => game.scenes.active.tokens.getName("Van").actor.system.state.occupants.gunner);
  const backSeats = ["Board Van as Passenger", "Board Van as Passenger"];
  const otherSeats = ["Change seat to Passenger", "Change seat to Passenger"];

  const hud = await player.hud("Ada");
  await expect.poll(() => offered(hud)).toEqual(["Attack with Unarmed", "Board Van as Gunner", ...backSeats]);
  await hud.getByRole("button", { name: "Board Van as Gunner" }).click();
  await expect.poll(gunner).toBe(`Actor.${id("Ada")}`);
  await expect.poll(() => player.page.evaluate(() => canvas.scene.tokens.getName("Ada").width)).toBe(0.5);

  await player.hud("Ada");
  await expect
    .poll(() => offered(hud))
    .toEqual(["Attack with Unarmed", "Attack with Turret", ...otherSeats, "Leave Van"]);
  await hud.getByRole("button", { name: "Attack with Turret" }).hover();
  await expect.poll(() => labels(player)).toEqual(["Turret · 12 in"]);
  await hud.getByRole("button", { name: "Leave Van" }).click();
  await expect.poll(gunner).toBe("");
});

test("a name with markup stays text on the HUD and in its tooltip", async ({ table }) => {
  const name = `<img src="x"> "Big" & Co`;
  await table.open(battle({ world: { actors: [{ ...hunter, items: [item(name, "skirmishWeapon")] }, tank, truck] } }));
  const player = await table.join("player", CANVAS);
  const button = (await player.hud("Hunter")).getByRole("button", { name: `Attack with ${name}` });
  await expect(button).toContainText(name);
  await button.hover();
  await expect(player.page.locator("#tooltip")).toHaveText(`Attack with ${name}`);
});

test("a weapon dropped on the hotbar becomes one macro, which opens its attack, or with Shift fires", async ({
  table,
}) => {
  await table.open(battle({ tokens: [token(hunter, { ...at.hunter, name: "Twin", x: 200 })] }));
  const player = await table.join("player", CANVAS);
  await player.target("Tank");
  const sheet = await player.openSheet("Hunter");
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  for (const number of [9, 10]) {
    await sheet.locator(".hd-arm", { hasText: "Gatling" }).locator("img").dragTo(slot(number));
    await expect(slot(number)).toHaveAccessibleName("Gatling");
  }
  const attacker = `Scene.${id("Field")}.Token.${id("Hunter")}.Actor.${id("Hunter")}`;
  expect(table.dump().macros.map(({ command }) => command)).toEqual([
    `game.system.api.attack({ attacker: "${attacker}", weapon: "${id("Gatling")}", dialog: true });`,
  ]);
  await slot(10).click();
  await expect(player.page.locator(".hd-attack")).toContainText("Gatling");
  await expect(player.page.locator(".hd-attack")).toContainText("Tank");
  await player.page.locator(".hd-attack [data-action=close]").click();
  await slot(10).click({ modifiers: ["Shift"] });
  await expect(player.cards).toContainText("Gatling");
  await expect(player.page.locator(".hd-attack")).toHaveCount(0);
});

test("a weapon dropped on a locked hotbar is not put there", async ({ table }) => {
  await table.open(battle());
  const player = await table.join("player", CANVAS);
  const sheet = await player.openSheet("Hunter");
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  for (const [number, locked] of [
    [9, true],
    [10, false],
  ]) {
    await player.page.evaluate((value) => void (ui.hotbar.locked = value), locked);
    await sheet.locator(".hd-arm", { hasText: "Gatling" }).locator("img").dragTo(slot(number));
  }
  await expect(slot(10)).toHaveAccessibleName("Gatling");
  await expect(slot(9)).toHaveAccessibleName("Slot 9");
});
