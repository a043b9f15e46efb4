import { battle } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";

const contents = (world) => JSON.stringify({ ...world, settings: undefined });

async function runSelfCheck(gm) {
  await (await gm.sidebar("settings")).getByRole("button", { name: "Open the self-check" }).click();
  const window = gm.window("Self-check");
  await window.getByRole("button", { name: "Run" }).click();
  const report = window.getByRole("textbox", { name: "Report" });
  await report.waitFor({ timeout: 200_000 });
  return report.inputValue();
}

test.describe.configure({ timeout: 240_000 });

test("the self-check loads on demand, passes, and leaves the world as it was", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  const before = contents(table.dump());
  const scripts = [];
  gm.page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));

  const report = await runSelfCheck(gm);
  expect(report.split("\n").filter((line) => /^\[(?!ok)/.test(line))).toEqual([]);
  expect(report).toContain("29 passed, 0 failed, 0 skipped");
  expect(scripts.length).toBeGreaterThan(0);
  await table.settle();
  expect(contents(table.dump())).toBe(before);
  expect(await gm.page.evaluate(() => canvas.scene.name)).toBe("Field");
  await gm.window("Self-check").getByRole("button", { name: "Copy the report" }).click();
  await expect(gm.notifications.last()).toHaveText("The report is on the clipboard.");
});

test("the self-check reports what Foundry does otherwise, and still clears up", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  const before = contents(table.dump());
  // As if limited walls blocked sight outright.
  await gm.page.evaluate(() => void Hooks.on("preCreateWall", (wall) => void wall.updateSource({ sight: 20 })));
  await gm.page.evaluate(() => void Hooks.on("preUpdateWall", () => false));

  const report = await runSelfCheck(gm);
  expect(report).toContain(
    "[FAILED] A wreck's walls show it, hide what is behind it, and stop movement. Expected [false,true,true], but got [true,true,true].",
  );
  expect(report).toContain("[ok] Everything that was made is removed.");
  await table.settle();
  expect(contents(table.dump())).toBe(before);
});
