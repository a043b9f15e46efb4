import { button, enter, field, HOSTILE, openTab, stored, update } from "./sheet-support.ts";
import { expect, test } from "./support/table.ts";
import { actor, id, item, scene, token } from "./support/world.ts";

const uuid = (name) => `Actor.${id(name)}`;
const seats = ["pilot", "gunner"].map((role) => ({ id: role, role }));
const vehicle = (name, system = {}, rest = {}) =>
  actor(name, "heroicVehicle", { handling: 5, seats, ...system }, { items: [item("Hose", "heroicWeapon")], ...rest });
const ace = (rest = {}) => actor("Ace", "heroicCharacter", { coordination: 4 }, rest);
const seat = (sheet, role) => sheet.locator(`[data-seat-id=${role}]`);
const defence = (sheet) => sheet.getByRole("group", { name: "Defence" });

test("a vehicle shows its losses, Structure 8 and its defence, which follows the pilot", async ({ table }) => {
  const system = {
    structure: { value: 8, max: 9 },
    speedLoss: 1,
    armor: 5,
    armorLoss: 3,
    occupants: { pilot: uuid("Ace") },
  };
  await table.open({ actors: [vehicle("Van", system), ace()] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Van");
  await expect(sheet.locator("output")).toHaveText(["3", "2"]);
  await expect(sheet).toContainText(/Bleeding 1 of 2.*Draining 3 of 4.*Structure 8 or more/s);
  await expect(defence(sheet)).toContainText(/4\s*pilot's Coordination/);
  await update(gm, "Ace", { "system.coordination": 6 });
  await expect(defence(sheet)).toContainText(/5\s*Handling/);
  await enter(sheet, "Structure", 7);
  await expect(sheet).toContainText("Below Structure 8");
  await enter(sheet, "Structure", 0);
  await expect(defence(sheet)).toContainText(/0\s*nonfunctional/);
  await expect(sheet.locator("[data-action=attack]")).toHaveCount(0);

  await openTab(sheet, "Damage");
  await enter(sheet, "Speed lost", 9);
  await button(sheet, "Repair Armor").click();
  await button(sheet, "Repair Structure").click();
  await expect.poll(() => stored(gm, "Van")).toMatchObject({ structure: { value: 9 }, speedLoss: 2, armorLoss: 0 });
  await button(sheet, "Crash").click();
  await expect.poll(() => stored(gm, "Van")).toMatchObject({ outOfControl: true });
  await button(sheet, "Wreck").click();
  await expect(sheet.getByRole("status")).toContainText("Wreckage");
});

for (const [kind, answer, outOfControl] of [
  ["spendMove", "Spend the move", false],
  ["spendTurnAndTest", "Roll the Handling Test", false],
  ["spendMove", "Do nothing and fail", true],
]) {
  test(`the next round brings the penalty and a correction, answered with "${answer}"`, async ({ table }) => {
    const corrections = [{ kind, difficulty: 4, due: ":1", cause: id("cause") }];
    await table.open({ actors: [vehicle("Van", { shaken: [":1"], corrections }, { owner: "player" })] });
    await table.join("gm");
    const player = await table.join("player");
    const sheet = await player.openActor("Van");
    await expect(sheet).toContainText("Handling −1 next round. The driver must spend their");
    await expect(button(sheet, answer)).toHaveCount(0);
    await button(sheet, "Next round").click();
    await expect(field(sheet, "Handling in play")).toHaveText("4");
    await player.forceDice(6, 1);
    await button(sheet, answer).click();
    await expect.poll(() => stored(player, "Van")).toMatchObject({ corrections: [], outOfControl });
    await openTab(sheet, "Damage");
    await expect(button(sheet, "Repair everything")).toBeVisible();
    await expect(button(sheet, "Wreck")).toHaveCount(0);
  });
}

test("seats are added, changed, filled from the list, cleared and deleted", async ({ table }) => {
  await table.open({ actors: [vehicle("Van", { seats: [] }), ace({ name: HOSTILE })] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Van");
  await gm.dragFromSidebar(HOSTILE, defence(sheet));
  await expect(gm.notifications).toContainText("no free seat");
  await button(sheet, "Add a seat").click();
  await field(sheet, "Role of seat 1").selectOption("pilot");
  await field(sheet, "Exposure of seat 1").selectOption("concealed");
  await field(sheet, "Character for seat 1").selectOption(HOSTILE);
  await button(sheet, "Board seat 1").press("Enter");
  await expect(button(sheet, `Open ${HOSTILE}`)).toHaveText(HOSTILE);
  await expect(button(sheet, "Delete seat 1")).toBeDisabled();
  expect((await stored(gm, "Van")).seats).toMatchObject([{ role: "pilot", exposure: "concealed" }]);
  await button(sheet, "Clear seat 1").click();
  await enter(sheet, "Crew level", "");
  await expect(defence(sheet)).toContainText(/0\s*no driver/);
  await button(sheet, "Delete seat 1").press("Enter");
  await expect(sheet).toContainText("No seats");
  await expect(sheet.getByRole("tab", { name: "Combat" })).toBeFocused();
});

test("F14: with its pilot deleted, a vehicle's sheet opens, it defends, and the seat clears", async ({ table }) => {
  await table.open({ actors: [vehicle("Van", { occupants: { pilot: uuid("Ace") } }), ace()] });
  const gm = await table.join("gm");
  await expect(seat(await gm.openActor("Van"), "pilot")).toContainText("Ace");
  await gm.page.evaluate(async () => void (await game.actors.getName("Ace").delete()));
  await expect(seat(gm.page, "pilot")).toContainText("Deleted character");
  await gm.reload();
  const sheet = await gm.openActor("Van");
  await expect(defence(sheet)).toContainText(/3\s*crew level/);
  await button(sheet, "Clear seat 1").click();
  await expect.poll(() => stored(gm, "Van")).toMatchObject({ occupants: { pilot: "" } });
});

test("F15: a vehicle is refused a seat, and a seated character changes seats", async ({ table }) => {
  await table.open({ actors: [vehicle("Van"), vehicle("Bus", { occupants: { pilot: uuid("Ace") } }), ace()] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Van");
  await gm.dragFromSidebar("Van", seat(sheet, "pilot"));
  await expect(gm.notifications.filter({ hasText: "cannot sit in itself" })).toBeVisible();
  await gm.dragFromSidebar("Bus", seat(sheet, "pilot"));
  await expect(gm.notifications.filter({ hasText: "cannot take a seat in another vehicle" })).toBeVisible();
  expect(table.writes.filter(({ type }) => type === "Actor")).toEqual([]);

  await gm.dragFromSidebar("Ace", seat(sheet, "gunner"));
  await expect(button(seat(sheet, "gunner"), "Open Ace")).toBeVisible();
  await expect.poll(() => stored(gm, "Bus")).toMatchObject({ occupants: { pilot: "" } });
  await gm.dragFromSidebar("Ace", defence(sheet));
  await expect.poll(() => stored(gm, "Van")).toMatchObject({ occupants: { pilot: uuid("Ace"), gunner: "" } });
});

test("a character from a compendium has to be imported first", async ({ table }) => {
  let packed;
  await table.open((packs) => {
    const [pack, entries] = Object.entries(packs).find(([, all]) => all.some(({ type }) => type === "heroicCharacter"));
    packed = [pack, entries.find(({ type }) => type === "heroicCharacter").name];
    return { actors: [vehicle("Van")] };
  });
  const gm = await table.join("gm");
  await gm.dragFromPack(...packed, defence(await gm.openActor("Van")));
  await expect(gm.notifications).toContainText(`${packed[1]} is in a compendium`);
});

test("an observer who is the gunner can attack, and is not told of a hidden occupant", async ({ table }) => {
  const occupants = { pilot: uuid("Spy"), gunner: uuid("Ace") };
  const spy = actor("Spy", "heroicCharacter");
  const van = vehicle("Van", { occupants }, { ownership: { default: 2 } });
  await table.open({
    actors: [van, spy, ace({ owner: "player" })],
    scenes: [scene("Street", { tokens: [token(spy, { hidden: true })] })],
  });
  const player = await table.join("player");
  const sheet = await player.openActor("Van");
  await expect(seat(sheet, "pilot")).toContainText("Occupied");
  expect(await sheet.innerHTML()).not.toContain("Spy");
  await expect(field(sheet, "Handling")).toBeDisabled();
  await expect(button(sheet, "Attack with Charge")).toHaveCount(0);
  await button(sheet, "Attack with Hose").click();
  await expect(player.window("Hose")).toBeVisible();

  const gm = await table.join("gm");
  await gm.page.evaluate(async () => void (await game.scenes.active.tokens.getName("Spy").update({ hidden: false })));
  await expect(seat(sheet, "pilot")).toContainText("Spy");
});

test("a character's conditions are set and cleared, and Recover mends all", async ({ table }) => {
  await table.open({ actors: [ace()] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Ace");
  for (const condition of ["Prone", "Stunned", "Loses next turn"]) await field(sheet, condition).check();
  await field(sheet, "Stunned").uncheck();
  await enter(sheet, "Strength", 5);
  await expect(field(sheet, "Stamina")).toHaveValue("8");
  await expect(sheet.locator("[data-arm-id=unarmed] dd").nth(1)).toHaveText("5");
  expect(await stored(gm, "Ace")).toMatchObject({ prone: true, stunned: "", lostTurn: ":1" });
  await field(sheet, "Dying").check();
  await expect(field(sheet, "Stamina")).toHaveValue("0");
  await expect(sheet.locator(".hd-marks")).toContainText("Dying");
  await button(sheet, "Recover").click();
  await expect(field(sheet, "Stamina")).toHaveValue("8");
  await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(0);
});

test("a gunner's own sheet offers the vehicle's weapons, until they leave", async ({ table }) => {
  await table.open({ actors: [vehicle("Van"), ace({ owner: "player" })] });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const sheet = await player.openActor("Ace");
  await update(gm, "Van", { "system.occupants.gunner": uuid("Ace") });
  await expect(sheet).toContainText("Gunner · Protected");
  await button(sheet, "Attack with Hose").click();
  await player.window("Hose").locator("[data-action=close]").click();
  await button(sheet, "Leave").click();
  await expect(button(sheet, "Attack with Hose")).toHaveCount(0);
  expect((await stored(gm, "Van")).occupants).toEqual({ gunner: "" });
});
