import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./support/table.ts";
import { actor, item } from "./support/world.ts";

const sample = (name) => fileURLToPath(new URL(`../roster/samples/${name}.csv`, import.meta.url));
const units = (count) => `Name,HP\n${Array.from({ length: count }, (_, index) => `Unit ${index},3`).join("\n")}`;

/** Opens the importer from the Actors sidebar. */
async function openImporter(gm) {
  await (await gm.sidebar("actors")).locator('[data-action="hullDownImport"]').click();
  const window = gm.page.locator(".roster-importer");
  const button = (name) => window.getByRole("button", { name });
  await expect(button("Choose a file")).toBeVisible();
  return {
    window,
    button,
    counts: window.locator(".roster-counts li"),
    async choose(file) {
      const chooser = gm.page.waitForEvent("filechooser");
      await button("Choose a file").click();
      await (await chooser).setFiles(file);
    },
    async paste(text) {
      await window.getByLabel("Or paste cells").fill(text);
      await button("Preview").click();
    },
    async write() {
      await button(/^Import \d/).click();
      await expect(window.getByText("The roster is imported")).toBeVisible({ timeout: 60_000 });
      await button("Import another").click();
    },
    async download(name) {
      const download = gm.page.waitForEvent("download");
      await button(name).click();
      const file = await download;
      return { name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) };
    },
  };
}

async function start(table, actors = []) {
  await table.open({ actors });
  const gm = await table.join("gm");
  return { gm, importer: await openImporter(gm) };
}

const stored = (gm, name) => gm.page.evaluate((name) => game.actors.getName(name).toObject(), name);
const actorCount = (gm) => gm.page.evaluate(() => game.actors.size);

test("a file is previewed without a write, then imported with defaults for what it leaves out", async ({ table }) => {
  const { gm, importer } = await start(table);
  const writes = table.writes.length;
  await importer.choose(sample("skirmish"));
  await expect(importer.counts).toHaveText(["3 New", "0 Updated", "0 Unchanged", "0 Left out"]);
  expect(table.writes).toHaveLength(writes);

  await importer.write();
  expect(await stored(gm, "Jäger Assault Gun")).toMatchObject({
    type: "skirmishVehicle",
    img: expect.stringContaining("tokens/vehicle.svg"),
    system: { shield: 8, hp: { value: 5, max: 5 }, facings: { front: { system: "weapons" } } },
    prototypeToken: { width: 2, height: 4, bar1: { attribute: "hp" } },
    items: [
      {
        name: "Long gun",
        img: expect.stringContaining("weapon.svg"),
        system: { die: 10, grievous: true, fieldOfFire: { front: true, rear: false } },
      },
      { name: "Roof gun, twin", system: { sustained: 2 } },
    ],
  });
  expect(await stored(gm, "Sappers")).toMatchObject({ type: "skirmishUnit", prototypeToken: { width: 1, height: 1 } });
  await expect((await gm.sidebar("actors")).getByText("Courier Bike")).toBeVisible();
});

test("F17: importing again updates stats, and keeps art, damage, seats and what was added by hand", async ({
  table,
}) => {
  const { gm, importer } = await start(table);
  await importer.choose(sample("heroic"));
  await importer.write();
  const driver = await gm.page.evaluate(async () => {
    const [car, driver] = ["Rogue’s Coupé", "Wheelman"].map((name) => game.actors.getName(name));
    const art = "systems/hull-down/assets/tokens/vehicle.svg";
    await car.update({
      img: art,
      prototypeToken: { texture: { src: art } },
      system: { structure: { value: 4 }, handling: 9, occupants: { seat1: driver.uuid } },
    });
    await car.createEmbeddedDocuments("Item", [{ name: "Own gun", type: "heroicWeapon" }]);
    await car.createEmbeddedDocuments("ActiveEffect", [{ name: "Tuned" }]);
    return driver.uuid;
  });
  expect((await stored(gm, "Wheelman")).system.stamina.value).toBe(8);

  await importer.paste(
    "Name\tStructure\tSeats\tLength\tWeapon\tDamage\nrogue’s coupé\t8\t4\t3\tHarpoon\t6\n\t\t\t\tOil slick\t1",
  );
  await expect(importer.window.locator(".roster-actors p span")).toHaveText([
    "Called Rogue’s Coupé in this world",
    "Structure 6 → 8",
    "Seats 3 → 4",
    "Length 4 → 3",
    "Harpoon: Damage 4 → 6",
    "Adds Oil slick",
    "Removes Acid spray",
  ]);
  await importer.write();

  expect(await actorCount(gm)).toBe(2);
  const car = await stored(gm, "Rogue’s Coupé");
  expect(car).toMatchObject({
    img: expect.stringContaining("tokens/vehicle.svg"),
    prototypeToken: { width: 2, height: 3, texture: { src: car.img } },
    system: { structure: { value: 6, max: 8 }, handling: 9, occupants: { seat1: driver } },
    items: [
      { name: "Harpoon", system: { damage: 6, range: 12, bleeding: true } },
      { name: "Own gun" },
      { name: "Oil slick" },
    ],
    effects: [{ name: "Tuned" }],
  });
  expect(car.system.seats).toHaveLength(4);
});

test("a sheet with no Shield column updates a renamed vehicle, and makes no unit", async ({ table }) => {
  const { gm, importer } = await start(table);
  await importer.paste("Name,Shield,Aim\nTank,9,2");
  await importer.write();
  await gm.page.evaluate(() => game.actors.getName("Tank").update({ name: "Bertha" }));
  await importer.paste("Name,Aim\nTank,5");
  await importer.write();
  expect(await actorCount(gm)).toBe(1);
  expect((await stored(gm, "Bertha")).system).toMatchObject({ shield: 9, aim: 5 });
});

test("problems are shown as text by row and column, and their actors are left out whole", async ({ table }) => {
  const { gm, importer } = await start(table, [actor("Scouts", "skirmishUnit")]);
  const markup = '<img src=x onerror="throw 1">';
  const cells = `My army\nName\tShield\tWeapon\tShots\n${markup}\t5\tGun\t1\n\t\tFlamer\t<b>D6\nScouts\t2\t\t\n<i>Truck</i>\t3\t\t`;
  await importer.paste(cells);
  await expect(importer.counts).toHaveText(["1 New", "0 Updated", "0 Unchanged", "2 Left out"]);
  await expect(importer.window.locator(".roster-problems li")).toHaveText(
    `Row 4 · Shots ${markup} is left out “<b>D6” is not a number. D4`,
  );
  await expect(importer.window.locator(".roster-actors li")).toContainText([/Scouts.*Rename one/s, "<i>Truck</i>"]);

  await importer.button("Back").click();
  await expect(importer.window.getByLabel("Or paste cells")).toHaveValue(cells);
  await importer.button("Preview").click();
  await importer.button("Import 1 actor").click();
  await expect(importer.window.getByText("2 actors left out")).toBeVisible();
  expect(await gm.page.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Scouts", "<i>Truck</i>"]);
});

test("a dropped file is previewed, and one that is too large is refused", async ({ table }) => {
  const { gm, importer } = await start(table);
  const drop = async (size) => {
    const dataTransfer = await gm.page.evaluateHandle((size) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["Name,HP\nSquad,2".padEnd(size)], "army.csv"));
      return transfer;
    }, size);
    await importer.window.locator(".roster-stage").dispatchEvent("drop", { dataTransfer });
  };
  await drop(0);
  await expect(importer.button("Import 1 actor")).toBeEnabled();
  await drop(6_000_000);
  await expect(importer.window.getByText("The file is over 5 MB")).toBeVisible();
  await expect(importer.button("Nothing to import")).toBeDisabled();
});

for (const format of ["CSV", "XLSX"]) {
  test(`${format} templates import, and an export reads back unchanged`, async ({ table }) => {
    const own = actor(
      "Own",
      "skirmishVehicle",
      { hp: { value: 1, max: 4 } },
      { name: "=1+1", items: [item("Gun", "skirmishWeapon")] },
    );
    const { importer } = await start(table, [own]);
    await expect(importer.button(`Export Heroic actors as ${format}`)).toBeDisabled();
    for (const [ruleset, count] of [
      ["Skirmish", 3],
      ["Heroic", 2],
    ]) {
      await importer.choose(await importer.download(`Download the ${ruleset} template as ${format}`));
      await importer.write();
      const exported = await importer.download(`Export ${ruleset} actors as ${format}`);
      expect(exported.name).toBe(`${ruleset}-roster.${format}`.toLowerCase());
      await importer.choose(exported);
      await expect(importer.counts).toHaveText(["0 New", "0 Updated", `${count} Unchanged`, "0 Left out"]);
      await importer.button("Back").click();
    }
  });
}

test("an export names the actors that could not be told apart on importing it", async ({ table }) => {
  const twins = ["A", "B"].map((key) => actor(key, "skirmishUnit", {}, { name: "<b>Twin</b>" }));
  const { gm, importer } = await start(table, [...twins, actor("Single", "skirmishUnit")]);
  const { buffer } = await importer.download("Export Skirmish actors as CSV");
  expect(buffer.toString().match(/Twin/g)).toHaveLength(2);
  await expect(gm.notifications).toContainText(/until each has its own: <b>Twin<\/b>$/);
});

test("a library is loaded only when a file needs it", async ({ table }) => {
  const { gm, importer } = await start(table);
  const loaded = () =>
    gm.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => name.match(/(?<=chunks\/)(encoding|workbook-[a-z]+)/g) ?? []),
    );
  await importer.paste('Name\tHP\n"Lucky" Jim\t3');
  await expect(importer.window.locator(".roster-actors strong")).toHaveText('"Lucky" Jim');
  await importer.write();
  expect(await loaded()).toEqual([]);
  const exported = await importer.download("Export Skirmish actors as XLSX");
  expect(await loaded()).toEqual(["workbook-writer"]);
  await importer.choose(exported);
  await importer.button("Back").click();
  expect(await loaded()).toEqual(["workbook-writer", "workbook-reader"]);
  await importer.choose(sample("skirmish"));
  await importer.button("Back").click();
  expect(await loaded()).toEqual(["workbook-writer", "workbook-reader", "encoding"]);
});

test("an import shows progress, can be stopped, and finishes without duplicates", async ({ table }) => {
  const { gm, importer } = await start(table);
  await importer.paste(units(600));
  await expect(importer.window.getByText("And 400 more.")).toBeVisible();
  table.server.delay({ seed: 1, maxMs: 1000 });
  await importer.button("Import 600 actors").click();
  await expect(importer.window.getByText(/^[1-9]\d+ of 600$/)).toBeVisible();
  await importer.button("Stop").click();
  await expect(importer.window.getByText("The import stopped early")).toBeVisible();
  table.server.delay({ seed: 1, maxMs: 0 });
  const made = await actorCount(gm);
  expect(made).toBeLessThan(600);

  await importer.button("Import another").click();
  await importer.button("Preview").click();
  await expect(importer.counts).toHaveText([`${600 - made} New`, "0 Updated", `${made} Unchanged`, "0 Left out"]);
  await importer.write();
  expect(await actorCount(gm)).toBe(600);
});

test("an actor that a module refuses is reported", async ({ table }) => {
  const { gm, importer } = await start(table);
  await gm.page.evaluate(() => Hooks.on("preCreateActor", ({ name }) => name !== "Unit 1"));
  await importer.paste(units(3));
  await importer.button("Import 3 actors").click();
  await expect(importer.window.getByRole("alert")).toHaveText("Foundry or a module refused 1 of the actors.");
  await expect(importer.window.getByText("2 created, 0 updated")).toBeVisible();
});

test("the keyboard alone imports pasted cells", async ({ table }) => {
  const { gm, importer } = await start(table);
  const press = async (...keys) => {
    for (const key of keys) await gm.page.keyboard.press(key);
  };
  await expect(importer.button("Choose a file")).toBeFocused();
  await press("Tab");
  await gm.page.keyboard.insertText("Name\tHP\nSquad\t2");
  await press("Tab", "Enter");
  await expect(importer.window.getByRole("heading", { name: "Pasted cells" })).toBeFocused();
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(importer.window.getByRole("heading", { name: "The roster is imported" })).toBeFocused();
  await press("Tab", "Tab", "Enter");
  await expect(importer.window).toBeHidden();
  expect(await actorCount(gm)).toBe(1);
});
