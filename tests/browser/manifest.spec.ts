import manifest from "../../system.json" with { type: "json" };
import { expect, test } from "./support/table.ts";

test("the subtypes that have a data model are those that the manifest declares", async ({ table }) => {
  await table.open({});
  const { page } = await table.join("gm");
  for (const [document, declared] of Object.entries(manifest.documentTypes)) {
    const registered = await page.evaluate((name) => Object.keys(CONFIG[name].dataModels), document);
    expect(registered.toSorted(), document).toEqual(Object.keys(declared).toSorted());
  }
});

test("the build keeps the class names that Foundry stores and names hooks after", async ({ table }) => {
  await table.open({});
  const { page } = await table.join("gm");
  const name = await page.evaluate(() => CONFIG.Actor.dataModels.skirmishVehicle.name);
  expect(name).toBe("SkirmishVehicleModel");
});
