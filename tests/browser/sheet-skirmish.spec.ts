import { button, enter, field, HOSTILE, openTab, stored } from "./sheet-support.ts";
import { expect, test } from "./support/table.ts";
import { actor, item, scene, token } from "./support/world.ts";

const tank = (system = {}) =>
  actor(
    "Tank",
    "skirmishVehicle",
    { shield: 4, resolve: 3, hp: { value: 3, max: 3 }, ...system },
    {
      owner: "player",
      items: [item("Gun", "skirmishWeapon")],
      prototypeToken: { width: 2, height: 4 },
    },
  );

const facing = (sheet, id) => sheet.locator(`[data-facing=${id}]`);
const sumRow = (sheet, term) => sheet.locator(".hd-sum tbody tr", { hasText: term }).locator("td");

test("F8: the diagram is nose down, in the hull's proportions, with the right side on the left", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const sheet = await (await table.join("gm")).openActor("Tank");
  const deck = await sheet.locator(".hd-deck").boundingBox();
  expect(deck.height / deck.width).toBeCloseTo(2, 1);
  for (const [id, side] of Object.entries({ front: [0, 1], right: [-1, 0], rear: [0, -1], left: [1, 0] })) {
    for (const part of [facing(sheet, id), sheet.locator(`[data-plate=${id}]`)]) {
      const box = await part.boundingBox();
      const offset = [
        box.x + box.width / 2 - deck.x - deck.width / 2,
        box.y + box.height / 2 - deck.y - deck.height / 2,
      ];
      expect(
        offset.map((pixels) => (Math.abs(pixels) < 20 ? 0 : Math.sign(pixels))),
        id,
      ).toEqual(side);
    }
  }
});

test("an owner sets conditions, penalties and facings, and the stats and the sum follow", async ({ table }) => {
  await table.open({ actors: [tank({ shieldLoss: 1 })] });
  const sheet = await (await table.join("player")).openActor("Tank");
  await openTab(sheet, "Systems");
  await button(sheet, "Fill in preset penalties").click();
  await expect(field(sheet, "Drive at Major: Move penalty")).toHaveValue("4");
  await enter(sheet, "Drive at Minor: Resolve penalty", 1);
  await enter(sheet, "Rear Shield modifier", -1);
  await field(sheet, "Condition of Core").selectOption("Major");
  await field(sheet, "Left system").selectOption("Weapons");

  await openTab(sheet, "Combat");
  await facing(sheet, "right").getByRole("combobox").selectOption("Minor");
  await facing(sheet, "left").getByRole("combobox").selectOption("Major");
  await expect(facing(sheet, "front").getByRole("combobox")).toHaveValue("major");
  await expect(sheet.locator("output")).toHaveText(["2", "2", "1", "4"]);
  await expect(field(sheet, "Move")).toHaveValue("6");
  await expect(sumRow(sheet, "Facing")).toHaveText(["", "", "−1", ""]);
  await expect(sumRow(sheet, "Sustained")).toHaveText(Array(4).fill("−1"));
  await expect(sumRow(sheet, "Systems")).toHaveText(Array(4).fill("−1"));
  await expect(sumRow(sheet, "Minor")).toHaveText(["2", "2", "1", "2"]);
  await expect(sumRow(sheet, "Major")).toHaveText(["4", "4", "3", "4"]);
  await expect(facing(sheet, "rear")).toContainText("Minor 1+ · Major 3+");
});

test("systems are added, renamed and deleted, all but the last", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  await openTab(sheet, "Systems");
  await button(sheet, "Add a system").click();
  await sheet.locator("[name='systems.3.name']").fill(HOSTILE);
  for (const name of ["Weapons", "Drive", "Core"]) {
    await button(sheet, `Delete ${name}`).click();
    await expect(button(sheet, `Delete ${name}`)).toHaveCount(0);
  }
  await expect(button(sheet, `Delete ${HOSTILE}`)).toBeDisabled();
  expect((await stored(player, "Tank")).systems.map(({ name }) => name)).toEqual([HOSTILE]);
  await openTab(sheet, "Combat");
  await expect(sheet.locator("[data-facing] strong")).toHaveText(Array(4).fill(HOSTILE));
});

test("locks and Sustained Damage go in by hand, and each repair mends only its part", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Tank");
  const state = () => expect.poll(() => stored(gm, "Tank"));
  await openTab(sheet, "Damage");
  await enter(sheet, "Locks", 2);
  await enter(sheet, "Criticals", 1);
  await field(sheet, "Facing").selectOption("Rear");
  await field(sheet, "Force").fill("1");
  await gm.forceDice(5);
  await button(sheet, "Apply locks").click();
  await state().toMatchObject({ hp: { value: 2 }, conditions: { core: "major" } });
  await field(sheet, "Points").fill("2");
  await button(sheet, "Apply Sustained").click();
  await state().toMatchObject({ shieldLoss: 2 });

  await button(sheet, "Repair Core").click();
  await state().toMatchObject({ hp: { value: 2 }, shieldLoss: 2, conditions: { core: "undamaged" } });
  await button(sheet, "Repair Shield").click();
  await state().toMatchObject({ hp: { value: 2 }, shieldLoss: 0 });
  await button(sheet, "Repair HP").click();
  await state().toMatchObject({ hp: { value: 3 } });
  await expect(button(sheet, "Repair HP")).toBeDisabled();
});

test("0 HP shows wreckage, whose Cover only a GM sets, until it is restored", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const [ofGM, ofPlayer] = [await gm.openActor("Tank"), await player.openActor("Tank")];
  await enter(ofPlayer, "HP", 0);
  await expect(ofPlayer.getByRole("status").first()).toContainText("Wreckage");
  await expect(button(ofPlayer, "Attack with Gun")).toHaveCount(0);
  await expect(field(ofPlayer, "Wreck Cover")).toHaveCount(0);
  await enter(ofGM, "Wreck Cover", 2);
  await expect.poll(() => stored(gm, "Tank")).toMatchObject({ wreckCover: 2 });
  await enter(ofGM, "Wreck Cover", "");
  await button(ofPlayer, "Restore").click();
  await expect(button(ofPlayer, "Attack with Gun")).toBeVisible();
  await expect.poll(() => stored(gm, "Tank")).toMatchObject({ hp: { value: 3 }, wreckCover: null });
});

test("the hull's size is the token's on a token's sheet, and else the prototype's", async ({ table }) => {
  const vehicle = tank();
  await table.open({ actors: [vehicle], scenes: [scene("Field", { tokens: [token(vehicle, { x: 200, y: 200 })] })] });
  const gm = await table.join("gm", { canvas: true });
  const sizes = () =>
    gm.page.evaluate(() =>
      [game.scenes.active.tokens.getName("Tank")._source, game.actors.getName("Tank").prototypeToken].map(
        ({ width, height }) => [width, height],
      ),
    );
  const ofToken = await gm.openSheet("Tank");
  await openTab(ofToken, "Systems");
  await enter(ofToken, "Length", 2.6);
  await expect(field(ofToken, "Length")).toHaveValue("2.5");
  const ofActor = await gm.openActor("Tank");
  await openTab(ofActor, "Systems");
  await enter(ofActor, "Width", 3);
  await expect.poll(sizes).toEqual([
    [2, 2.5],
    [3, 4],
  ]);
});

test("a unit takes Grievous locks by hand, is repaired, and is marked as having acted for one round", async ({
  table,
}) => {
  const squad = actor("Squad", "skirmishUnit", {}, { prototypeToken: { actorLink: true } });
  const placed = token(squad);
  const battle = scene("Field", { tokens: [placed] });
  const combatants = [{ tokenId: placed._id, sceneId: battle._id, actorId: squad._id }];
  await table.open({ actors: [squad], scenes: [battle], combats: [{ round: 1, turn: 0, active: true, combatants }] });
  const gm = await table.join("gm");
  const sheet = await gm.openActor("Squad");
  await openTab(sheet, "Damage");
  await enter(sheet, "Criticals", 1);
  await field(sheet, "Grievous").check();
  await button(sheet, "Apply locks").click();
  await expect(field(sheet, "HP")).toHaveValue("1");
  await button(sheet, "Repair everything").click();
  await expect(field(sheet, "HP")).toHaveValue("3");

  await button(sheet, "Acted").click();
  await expect(button(sheet, "Acted")).toHaveAttribute("aria-pressed", "true");
  await gm.page.evaluate(async () => void (await game.combats.contents[0].update({ round: 2 })));
  await expect(button(sheet, "Acted")).toHaveAttribute("aria-pressed", "false");
});
