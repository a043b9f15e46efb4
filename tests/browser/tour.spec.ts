import { battle } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";

const OFFER = { name: "Take the tour" };
const LISTED = { name: "Hull Down: your first battle" };

test("a new world's GM is offered the tour once, and every step finds its place", async ({ table }) => {
  await table.open({});
  const gm = await table.join("gm");
  const step = gm.page.locator("aside.tour");
  await expect(step).toHaveCount(0);
  await (await gm.sidebar("actors")).getByRole("button", OFFER).click();
  await expect(step).toContainText("Welcome to Hull Down");
  for (let shown = 1; shown < 7; shown++) {
    await step.getByRole("button", { name: "Next" }).click();
    await expect(step).not.toContainText("HULLDOWN");
  }
  await step.getByRole("button", { name: "Finish" }).click();
  await expect(step).toHaveCount(0);

  await gm.reload();
  await expect((await gm.sidebar("settings")).getByRole("button", LISTED)).toBeVisible();
  await expect((await gm.sidebar("actors")).getByRole("button", OFFER)).toHaveCount(0);
});

test("the tour is not offered to a player, nor in a world that has actors", async ({ table }) => {
  await table.open({});
  const player = await table.join("player");
  await expect((await player.sidebar("actors")).getByRole("button", OFFER)).toHaveCount(0);
  await expect((await player.sidebar("settings")).getByRole("button", LISTED)).toHaveCount(0);

  await table.open(battle());
  const gm = await table.join("gm");
  await expect((await gm.sidebar("settings")).getByRole("button", LISTED)).toBeVisible();
  await expect((await gm.sidebar("actors")).getByRole("button", OFFER)).toHaveCount(0);
});
