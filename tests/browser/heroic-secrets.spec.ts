import { car, FAILURE, hero, MAJOR, openStreet, playAs } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { scene, token } from "./support/world.ts";

test("a hidden passenger is named to no player, when boarding, crashing, recovering or leaving", async ({ table }) => {
  const [spy, van, wall] = [hero("Spy"), car("Van", { structure: 30, armor: 0 }), hero("Giant", { resistance: 9 })];
  const tokens = [token(spy, { hidden: true }), token(van, { x: 500, y: 500 }), token(wall, { x: 500, y: 900 })];
  const gm = await openStreet(table, { actors: [spy, van, wall], scenes: [scene("Road", { tokens })] });
  const player = await table.join("player");
  const sheet = await gm.openActor("Spy");

  await gm.board("Spy", "Van", "back");
  await gm.attack("Van", "charge", "Giant", [1, 0, FAILURE]);
  await gm.page.evaluate(async () => void (await game.system.api.repair({ target: game.actors.getName("Spy") })));
  await sheet.getByRole("button", { name: /Leave/ }).click();
  await expect(gm.cards).toHaveCount(4);
  await table.settle();
  for (const card of await gm.cards.all()) await expect(card).toContainText("Spy");
  await expect(player.cards.filter({ hasText: "Crash test" })).toHaveCount(1);
  await expect(player.page.locator("#chat")).not.toContainText(/Spy|leaves a seat/);
});

test("a passenger goes by their token's name, which may be a disguise", async ({ table }) => {
  const [spy, van] = [hero("Spy"), car("Van")];
  const tokens = [token(spy, { name: "Waiter" }), token(van, { x: 500, y: 500 })];
  const gm = await openStreet(table, { actors: [spy, van], scenes: [scene("Road", { tokens })] });
  await gm.board("Waiter", "Van", "back");
  await gm.board(null, "Van", "back");
  await expect(gm.cards).toContainText(["Waiter takes a seat", "Waiter leaves a seat"]);
});

test("with the numbers withheld, only the driver learns how hard a correction is", async ({ table }) => {
  const actors = [hero("Foe"), hero("Ace", {}, { owner: "player" }), car("Van", { aboard: { pilot: "Ace" } })];
  const gm = await openStreet(table, { actors, settings: { "hull-down.revealStats": false } });
  const [driver, bystander] = [await playAs(await table.join("player")), await playAs(await table.join("player2"))];
  await gm.attack("Foe", "Club", "Van", [MAJOR, MAJOR]);
  await gm.edit("Van", { round: 1 });
  await expect(driver.prompts).toContainText("against 5");
  await expect(bystander.prompts).toContainText("against ?");
  await expect(bystander.page.locator("#chat")).not.toContainText("against 5");
});
