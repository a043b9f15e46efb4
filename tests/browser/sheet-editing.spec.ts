import { button, enter, field, HOSTILE, openTab, stored, update } from "./sheet-support.ts";
import { expect, test } from "./support/table.ts";
import { actor, id, item } from "./support/world.ts";

const TYPES = ["skirmishVehicle", "skirmishUnit", "heroicVehicle", "heroicCharacter"];
const tank = (rest = {}) => actor("Tank", "skirmishVehicle", { shield: 4 }, { owner: "player", ...rest });

function doubling({ generation }, name, key) {
  const change = { key, value: "2" };
  const data =
    generation === 13
      ? { changes: [{ ...change, mode: 1 }] }
      : { system: { changes: [{ ...change, type: "multiply" }] } };
  return { _id: id("Effect"), name, ...data };
}

test("an emptied or silly field shows what was stored", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  for (const [label, typed, shown] of [
    ["HP", "", "3"],
    ["HP", "99", "3"],
    ["Maximum HP", "0", "1"],
    ["Shield", "-5", "0"],
    ["Shield", "-6", "0"],
    ["Resolve", "1e9", "1000"],
    ["Aim", "4.6", "5"],
    ["Move", "4.5", "4.5"],
    ["Name", "  ", "Tank"],
  ]) {
    await enter(sheet, label, typed);
    await expect(field(sheet, label), `${label}: "${typed}"`).toHaveValue(shown);
  }
  await table.settle();
  expect(await stored(player, "Tank")).toMatchObject({ hp: { value: 1, max: 1 }, shield: 0, aim: 5, move: 4.5 });
});

test("damage that lands during an edit is kept, and so are the focus and the half-typed value", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const sheet = await player.openActor("Tank");
  await field(sheet, "Move").fill("1");
  await update(gm, "Tank", { "system.hp.value": 0 });
  await expect(field(sheet, "HP")).toHaveValue("0");
  await player.page.keyboard.type("2");
  await player.page.keyboard.press("Enter");
  await expect.poll(() => stored(gm, "Tank")).toMatchObject({ hp: { value: 0 }, move: 12 });
  expect(table.writes.at(-1).data[0].system).toEqual({ move: 12 });

  await openTab(sheet, "Notes");
  for (const notes of ["one", "two\n  </textarea>three"]) {
    await update(gm, "Tank", { "system.notes": notes });
    await expect(sheet.getByRole("textbox", { name: "Notes" })).toHaveValue(notes);
  }
});

test("by keyboard on a slow line, no edit is lost and the focus stays put", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const player = await table.join("player");
  const { keyboard } = player.page;
  const sheet = await player.openActor("Tank");
  table.server.delay({ seed: 1, maxMs: 200 });
  await sheet.getByRole("tab", { name: "Combat" }).focus();
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await expect(sheet.getByRole("tab", { name: "Systems", selected: true })).toBeFocused();
  await field(sheet, "Weapons at Minor: Aim penalty").focus();
  await keyboard.press("Control+a");
  for (const key of ["1", "Tab", "2", "Tab", "3", "Tab", "4", "Tab"]) await keyboard.press(key);
  await table.settle();
  await expect
    .poll(async () => (await stored(player, "Tank")).systems[0].minor)
    .toEqual({ aim: 1, move: 2, shield: 3, resolve: 4 });
  await expect(field(sheet, "Weapons at Major: Aim penalty")).toBeFocused();
});

test("effects are made and edited on the sheet, show in Shield's sum, and are never saved into the stat", async ({
  table,
}) => {
  await table.open({ actors: [tank({ items: [item("Gun", "skirmishWeapon", { force: 3 })] })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  const term = sheet.locator(".hd-sum tbody tr", { hasText: HOSTILE }).locator("td");
  await openTab(sheet, "Effects");
  await button(sheet, "Add an effect").click();
  await enter(sheet, "Effect name", HOSTILE);
  await field(sheet, "Change").selectOption("Override");
  await enter(sheet, "Value", 7);
  for (const [row, stat] of ["Rear Shield modifier", "Every weapon's Force"].entries()) {
    await button(sheet, `Add a change to ${HOSTILE}`).click();
    await field(sheet, "Stat")
      .nth(row + 1)
      .selectOption(stat);
  }
  await openTab(sheet, "Combat");
  await expect(term).toHaveText(["+3", "+3", "+4", "+3"]);
  await expect(sheet.locator("[data-arm-id] dd").last()).toHaveText("4");
  await expect(field(sheet, "Shield")).toHaveValue("4");
  await expect(field(sheet, "Shield in play")).toHaveText("7");

  await openTab(sheet, "Effects");
  await button(sheet, "Delete this change").first().click();
  await openTab(sheet, "Combat");
  await expect(term).toHaveText(["", "", "+1", ""]);
  await openTab(sheet, "Effects");
  await field(sheet, `${HOSTILE} is on`).uncheck();
  await openTab(sheet, "Combat");
  await expect(term).toHaveCount(0);
  await openTab(sheet, "Effects");
  await button(sheet, `Delete ${HOSTILE}`).click();
  await expect(player.page.locator("dialog")).toContainText(HOSTILE);
  await player.page.locator("dialog [data-action=yes]").click();
  await expect(sheet).toContainText("No effects");
  expect((await stored(player, "Tank")).shield).toBe(4);
});

test("an effect that the editor cannot express is left to Foundry's own sheet", async ({ table }) => {
  await table.open({ actors: [tank({ effects: [doubling(table, "Double", "system.shield")] })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  await expect(sheet.locator(".hd-sum tbody tr", { hasText: "Double" }).locator("td")).toHaveText(Array(4).fill("+4"));
  await openTab(sheet, "Effects");
  await button(sheet, "Open Double in Foundry's effect sheet").click();
  await expect(player.window("Double")).toBeVisible();
  await expect(field(sheet, "Stat")).toHaveCount(0);
});

test("editing an effect keeps what the editor does not show", async ({ table }) => {
  const isV13 = table.generation === 13;
  const change = { key: "system.aim", priority: 70, ...(isV13 ? { mode: 2 } : { type: "add", phase: "final" }) };
  const holding = (...changes) => (isV13 ? { changes } : { system: { changes } });
  const first = { ...change, value: "1", priority: 5 };
  const effect = { _id: id("Effect"), name: "Sights", ...holding(first, { ...change, value: "2" }) };
  await table.open({ actors: [tank({ effects: [effect] })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  await openTab(sheet, "Effects");
  await button(sheet, "Delete this change").first().click();
  await expect(field(sheet, "Value")).toHaveCount(1);
  await enter(sheet, "Value", 3);
  await expect
    .poll(() => player.page.evaluate(() => game.actors.getName("Tank").toObject().effects[0]))
    .toMatchObject(holding({ ...change, value: "3" }));
});

test("notes are stored and shown as typed", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const [player, gm] = [await table.join("player"), await table.join("gm")];
  const [own, other] = [await player.openActor("Tank"), await gm.openActor("Tank")];
  for (const sheet of [own, other]) await openTab(sheet, "Notes");
  const notes = `</textarea>${HOSTILE}\n  Second line\n\nFourth`;
  await own.getByRole("textbox", { name: "Notes" }).fill(notes);
  await own.getByRole("textbox", { name: "Notes" }).blur();
  await expect(other.getByRole("textbox", { name: "Notes" })).toHaveValue(notes);
  expect(await stored(gm, "Tank")).toMatchObject({ notes });
});

test("a sheet works in a browser window of its own", async ({ table }) => {
  await table.open({ actors: [tank()] });
  const player = await table.join("player");
  await player.openActor("Tank");
  const opened = player.page.waitForEvent("popup");
  await player.page.evaluate(() => window.open().document.body.append(game.actors.getName("Tank").sheet.element));
  const sheet = (await opened).locator(".application");
  // Parsed again and held there, so that every control is an instance of that window's classes.
  await sheet.evaluate(() => {
    const content = document.querySelector(".hd-sheet");
    content.innerHTML = `${content.innerHTML}`;
    window.controls = [...document.querySelectorAll(".hd-sheet *")];
  });
  expect(await field(sheet, "Name").evaluate((input) => input instanceof window.opener.HTMLElement)).toBe(false);
  await enter(sheet, "Name", " ");
  await expect(field(sheet, "Name")).toHaveValue("Tank");
  await field(sheet, "Move").fill("9");
  await update(player, "Tank", { "system.hp.value": 1 });
  await expect(field(sheet, "HP")).toHaveValue("1");
  await expect(field(sheet, "Move")).toHaveValue("9");
  await sheet.getByRole("tab", { name: "Combat" }).press("ArrowRight");
  await expect(sheet.getByRole("tab", { selected: true })).toHaveText("Damage");
  await expect.poll(() => stored(player, "Tank")).toMatchObject({ move: 9 });
});

test("a new picture also becomes the prototype token's", async ({ table }) => {
  const [old, chosen] = ["vehicle", "bulwark"].map((name) => `systems/hull-down/assets/tokens/${name}.svg`);
  await table.open({ actors: [tank({ img: old, prototypeToken: { texture: { src: old } } })] });
  const player = await table.join("player");
  const sheet = await player.openActor("Tank");
  await button(sheet, "Change the picture").click();
  await player.page.locator("dialog input").fill(chosen);
  await player.page.keyboard.press("Enter");
  await expect(sheet.locator(".hd-art img")).toHaveAttribute("src", chosen);
  await expect(sheet.locator("svg image")).toHaveAttribute("href", chosen);
});

for (const type of TYPES) {
  test(`${type}: an owner's controls are labelled, an observer's are off, and limited shows name and art`, async ({
    table,
  }) => {
    const weapon = { ...item("Gun", type.replace(/[A-Z].*/, "Weapon")), name: HOSTILE };
    const ownership = { [id("player")]: 3, [id("player2")]: 2, [id("player3")]: 1 };
    const effects = [doubling(table, HOSTILE, "system.weaponBonus.range")];
    await table.open({
      actors: [actor("Actor", type, { notes: HOSTILE }, { name: HOSTILE, ownership, items: [weapon], effects })],
    });

    for (const user of ["player", "player2"]) {
      const sheet = (await (await table.join(user)).openActor(HOSTILE)).locator(".hd-sheet");
      await expect(sheet.locator("[name=name]")).toHaveValue(HOSTILE);
      await expect(button(sheet, `Open ${HOSTILE}`)).toHaveText(HOSTILE);
      await expect(button(sheet, `Attack with ${HOSTILE}`)).toHaveCount(user === "player" ? 1 : 0);
      for (const tab of await sheet.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        expect(await sheet.ariaSnapshot()).not.toMatch(/- (button|textbox|spinbutton|checkbox|combobox)\b(?! ")/);
        expect(await sheet.getByRole("tabpanel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
        await expect(sheet.locator("img[src=x]")).toHaveCount(0);
        if (user === "player2")
          await expect(sheet.locator(":enabled:not(option, [role=tab], .hd-link)")).toHaveCount(0);
      }
    }
    const limited = (await (await table.join("player3")).openActor(HOSTILE)).locator(".hd-sheet");
    await expect(limited).toHaveText(HOSTILE);
    await expect(limited.locator("input, button")).toHaveCount(0);
  });
}

test("a sheet of each type opens from the compendium, with nothing to change or to attack with", async ({ table }) => {
  let entries;
  await table.open((packs) => {
    entries = Object.entries(packs).flatMap(([pack, all]) => all.map(({ name, type }) => ({ pack, name, type })));
    return {};
  });
  const gm = await table.join("gm");
  for (const type of [...TYPES, "skirmishWeapon", "heroicWeapon"]) {
    const { pack, name } = entries.find((entry) => entry.type === type);
    const list = await gm.openPack(pack);
    await list.getByText(name, { exact: true }).click();
    const sheet = gm.page.locator(".hd-sheet-window");
    await expect(sheet.locator("[name=name]")).toHaveValue(name);
    await expect(sheet.locator(".hd-sheet :enabled:not(option, [role=tab], .hd-link)")).toHaveCount(0);
    for (const window of [sheet, list]) {
      await window.locator("[data-action=close]").click();
      await expect(window).toHaveCount(0);
    }
  }
});
