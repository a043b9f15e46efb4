import { car, combat, faces, hero, MAJOR, MODERATE, openStreet, playAs, weapon } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { scene, token, wall } from "./support/world.ts";

function chase() {
  const cannon = weapon("Cannon", { kind: "blasting", damage: 9 });
  const [ace, bo, crook, titan, cruiser, getaway] = [
    hero("Ace", {}, { owner: "player" }),
    hero("Bo", {}, { owner: "player2", items: [weapon("Rifle", { damage: 10 })] }),
    hero("Crook"),
    hero("Titan", { resistance: 10 }),
    car("Cruiser", { structure: 6, armor: 2 }, { items: [cannon] }),
    car("Getaway", { structure: 9, armor: 8, aboard: { pilot: "Crook" } }),
  ];
  const tokens = [
    token(ace, { x: 200, y: 300 }),
    token(bo, { x: 200, y: 400 }),
    token(cruiser, { x: 300, y: 200 }),
    token(getaway, { x: 300, y: 1300 }),
    token(crook),
    token(titan, { x: 800, y: 900 }),
  ];
  const road = scene("Road", { width: 2400, height: 1800, tokens, walls: [wall([100, 1750, 900, 1750])] });
  return {
    actors: [ace, bo, crook, titan, cruiser, getaway],
    scenes: [road],
    combats: [combat(road, ["Crook", "Ace", "Bo"], { round: 0, turn: null })],
  };
}

async function onTracker(user, name: string) {
  await (await user.sidebar("combat")).getByRole("button", { name }).click();
  await user.sidebar("chat");
}

/** Targets a token, and opens an attack from the HUD of the user's character. */
async function aim(user, character: string, arm: string, target: string) {
  await user.target(target);
  await (await user.hud(character)).getByRole("button", { name: new RegExp(arm) }).click();
  return user.window(arm);
}

async function roll(user, dialog, ...outcomes: number[]) {
  await user.forceDice(...faces(...outcomes));
  await dialog.getByRole("button", { name: "Roll" }).click();
}

test("a chase, by clicks alone, with a GM and two players", async ({ table }) => {
  test.slow();
  const gm = await openStreet(table, chase());
  const ace = await playAs(await table.join("player", { canvas: true }));
  const bo = await playAs(await table.join("player2", { canvas: true }));

  await test.step("board and drive", async () => {
    await (await ace.hud("Ace")).getByRole("button", { name: /Cruiser.*Pilot/ }).click();
    await (await bo.hud("Bo")).getByRole("button", { name: /Cruiser.*Gunner/ }).click();
    await expect.poll(() => gm.aboard("Cruiser")).toEqual(["Ace", "Bo"]);
    await onTracker(gm, "Begin Combat");
    await onTracker(gm, "Next Turn");
    const seated = await gm.tokenData("Bo");
    await ace.drag("Cruiser", { x: 300, y: 600 });
    expect(await gm.tokenData("Bo")).toMatchObject({ x: seated.x, y: seated.y + 400 });
    await onTracker(ace, "End Turn");
  });

  await test.step("shoot a passenger", async () => {
    const dialog = await aim(bo, "Bo", "Rifle", "Getaway");
    await dialog.getByLabel("Aim at").selectOption({ label: "Crook (Pilot)" });
    await roll(bo, dialog, MAJOR, -5);
    await expect(ace.lastCard).toContainText(/Crook.*Major hit.*2 damage/s);
    expect([await gm.read("Crook", "stamina.value"), await gm.read("Getaway", "structure.value")]).toEqual([18, 9]);
  });

  await test.step("a Called Shot that slams", async () => {
    const dialog = await aim(bo, "Bo", "Cannon", "Getaway");
    await dialog.getByLabel("Called Shot").check();
    await roll(bo, dialog, MAJOR, MAJOR - 1);
    await expect(gm.lastCard).toContainText(/Called Shot.*Slam test: Major.*Handling −1.*Off course/s);
    await expect(gm.prompts).toHaveCount(0);
  });

  await test.step("the next round's failed correction, and a crash", async () => {
    await onTracker(bo, "End Turn");
    await expect(bo.prompts).toContainText("Waiting for the driver");
    await gm.press("Roll the Handling Test", 0);
    await expect(gm.lastCard).toContainText(/Handling Test: Failure.*2 \+ die 1 against 9.*Wall/s);
    await gm.press("Crash", 0);
    await expect(bo.lastCard).toContainText(/5 crash damage.*Structure 8 → 3/s);
    await onTracker(gm, "Next Turn");
  });

  const riding = [await gm.tokenData("Ace"), await gm.tokenData("Bo")].map(({ x, y, width }) => ({ x, y, width }));
  const standing = async () => ({
    stamina: [await gm.read("Ace", "stamina.value"), await gm.read("Bo", "stamina.value")],
    aboard: await gm.aboard("Cruiser"),
    walls: await gm.page.evaluate(() => game.scenes.active.walls.size),
    isAces: await ace.page.evaluate(() => named("Cruiser").isOwner),
  });

  await test.step("a charge into something tough leaves a wreck", async () => {
    await roll(ace, await aim(ace, "Ace", "Charge", "Titan"), MODERATE, 0, 0);
    await expect(bo.lastCard).toContainText(/Titan.*No damage.*Cruiser.*8 crash damage.*Destroyed/s);
    await expect.poll(standing).toEqual({ stamina: [14, 12], aboard: [], walls: 5, isAces: false });
    expect((await gm.tokenData("Cruiser")).texture.src).toContain("wrecks/heroic");
    expect((await gm.tokenData("Ace")).width).toBe(1);
  });

  await test.step("Undo", async () => {
    await gm.press("Undo");
    await expect.poll(standing).toEqual({ stamina: [20, 20], aboard: ["Ace", "Bo"], walls: 1, isAces: true });
    expect([await gm.tokenData("Ace"), await gm.tokenData("Bo")]).toMatchObject(riding);
    expect(await gm.read("Cruiser", "structure.value")).toBe(6);
  });
  expect(table.server.refusals).toEqual([]);
});
