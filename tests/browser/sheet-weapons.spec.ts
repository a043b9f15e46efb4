import { button, enter, field, HOSTILE } from "./sheet-support.ts";
import { expect, test } from "./support/table.ts";
import { actor, item, scene, token } from "./support/world.ts";

const weaponsOf = (seat, name) =>
  seat.page.evaluate((wanted) => game.actors.getName(wanted).items.map((each) => each.toObject()), name);

test("a Skirmish weapon is added, edited and deleted", async ({ table }) => {
  await table.open({ actors: [actor("Tank", "skirmishVehicle", {}, { owner: "player" })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  await button(sheet, "Add a weapon").click();
  const weapon = player.window("Skirmish weapon");
  const figures = { Name: HOSTILE, Range: 12.5, Shots: 500, Force: 4, "Damage die": 8, Sustained: 2, Notes: "Loud" };
  for (const [label, value] of Object.entries(figures)) await enter(weapon, label, value);
  await field(weapon, "Grievous").check();
  for (const facing of ["Rear", "Left"]) await weapon.getByText(facing, { exact: true }).click();
  const row = sheet.locator("[data-arm-id]");
  await expect(row).toContainText("Front, Right · D8 damage die · Sustained 2 · Grievous");
  await expect(row.locator("dd")).toHaveText(["12.5", "100", "4"]);
  await enter(weapon, "Range", "");
  await expect(row.locator("dd").first()).toHaveText("∞");
  await weapon.locator("[data-action=close]").click();

  await button(sheet, `Delete ${HOSTILE}`).click();
  await player.page.locator("dialog [data-action=no]").click();
  await table.settle();
  expect(await weaponsOf(player, "Tank")).toMatchObject([{ name: HOSTILE, system: { range: null, notes: "Loud" } }]);
  await button(sheet, `Delete ${HOSTILE}`).click();
  await player.page.locator("dialog [data-action=yes]").click();
  await expect(row).toHaveCount(0);
});

test("a Heroic weapon is opened from its bearer and edited", async ({ table }) => {
  await table.open({ actors: [actor("Ace", "heroicCharacter", {}, { items: [item("Ray", "heroicWeapon")] })] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Ace");
  await button(sheet, "Open Ray").click();
  const weapon = gm.window("Ray");
  await enter(weapon, "Damage", 7);
  await enter(weapon, "Bonus", -1);
  await field(weapon, "Kind").selectOption("blasting");
  for (const trait of ["Bleeding", "Draining"]) await field(weapon, trait).check();
  const row = sheet.locator("[data-item-id]");
  await expect(row).toContainText("Blasting · Bleeding · Draining");
  await expect(row.locator("dd")).toHaveText(["∞", "7", "−1"]);
});

test("weapons drag from the sidebar, a compendium and another sheet, but not across rulesets", async ({ table }) => {
  let packed;
  await table.open((packs) => {
    const [pack, entries] = Object.entries(packs).find(([, all]) => all.some(({ type }) => type === "skirmishWeapon"));
    packed = [pack, entries.find(({ type }) => type === "skirmishWeapon").name];
    return {
      actors: [
        actor("Squad", "skirmishUnit", {}, { items: [item("Rifles", "skirmishWeapon")] }),
        actor("Team", "skirmishUnit"),
      ],
      items: [item("Mine", "skirmishWeapon"), { ...item("Ray", "heroicWeapon"), name: HOSTILE }],
    };
  });
  const gm = await table.join("gm");
  const team = await gm.openActor("Team");
  await gm.page.evaluate(() => void game.actors.getName("Team").sheet.setPosition({ left: 420, top: 410 }));
  const corner = team.locator(".hd-pool .hd-gauge");
  const sidebar = await gm.sidebar("items");
  await sidebar.getByText(HOSTILE).dragTo(corner);
  await expect(gm.notifications).toContainText(`${HOSTILE} is a Heroic weapon, which a Skirmish actor cannot use.`);
  await sidebar.getByText("Mine").dragTo(corner);
  await gm.dragFromPack(...packed, corner);
  const squad = await gm.openActor("Squad");
  await gm.page.evaluate(() => void game.actors.getName("Squad").sheet.setPosition({ left: 0, top: 0 }));
  await squad.locator("[data-arm-id] img").dragTo(corner);
  await expect
    .poll(async () => (await weaponsOf(gm, "Team")).map(({ name }) => name))
    .toEqual(["Mine", packed[1], "Rifles"]);
});

test("weapons are sorted by dragging one onto another", async ({ table }) => {
  const items = ["Cannon", "Flamer", "Mortar"].map((name, sort) => ({ ...item(name, "skirmishWeapon"), sort }));
  await table.open({ actors: [actor("Tank", "skirmishVehicle", {}, { items, owner: "player" })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  const row = (name) => sheet.locator("[data-arm-id]", { hasText: name });
  const names = sheet.locator("[data-action=openWeapon]");
  await row("Mortar").locator("img").dragTo(row("Cannon"));
  await expect(names).toHaveText(["Mortar", "Cannon", "Flamer"]);
  await row("Mortar").locator("img").dragTo(row("Flamer"));
  await expect(names).toHaveText(["Cannon", "Flamer", "Mortar"]);
  expect(await weaponsOf(player, "Tank")).toHaveLength(3);
});

test("a weapon of the wrong ruleset is flagged, and cannot be fired", async ({ table }) => {
  await table.open({ actors: [actor("Tank", "skirmishVehicle", {}, { items: [item("Ray", "heroicWeapon")] })] });
  const sheet = await (await table.join("gm")).openActor("Tank");
  await expect(sheet.locator("[data-arm-id]")).toContainText("Ray is a Heroic weapon");
  await expect(button(sheet, "Attack with Ray")).toHaveCount(0);
});

test("Attack opens the dialog, and Shift fires at once", async ({ table }) => {
  const tank = actor("Tank", "skirmishVehicle", {}, { items: [item("Gun", "skirmishWeapon")] });
  const tokens = [token(tank, { x: 200, y: 200 }), token(tank, { name: "Enemy", x: 200, y: 600 })];
  await table.open({ actors: [tank], scenes: [scene("Field", { tokens })] });
  const gm = await table.join("gm", { canvas: true });
  await gm.target("Enemy");
  const sheet = await gm.openSheet("Tank");
  await gm.forceDice(1, 1);
  await button(sheet, "Attack with Gun").click({ modifiers: ["Shift"] });
  await expect.poll(() => gm.page.evaluate(() => canvas.scene.tokens.getName("Enemy").actor.system.hp.value)).toBe(2);
  await expect(gm.page.locator(".application")).toHaveCount(1);
  await button(sheet, "Attack with Gun").click();
  await expect(gm.page.locator(".application", { hasText: "Enemy" })).toBeVisible();
});
