import { car, FAILURE, hero, MARGINAL, MASSIVE, MODERATE, openStreet, playAs } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { id, scene, token, wall } from "./support/world.ts";

const wreckage = () =>
  game.scenes.active.tokens
    .filter(({ texture }) => texture.src.includes("wrecks/"))
    .map(({ id, name, sight, parent }) => ({
      name,
      sees: sight.enabled,
      walls: parent.walls.filter(({ flags }) => flags["hull-down"]?.wreck === id).length,
    }));

test("H21 to H23: a charge that misses, smashes through, dents the attacker, or wrecks it", async ({ table }) => {
  const gm = await openStreet(table, {
    actors: [
      hero("Ace", { coordination: 5, drive: 1, resistance: 1 }),
      hero("Bo"),
      hero("Mook", { prowess: 4, resistance: 1 }),
      hero("Titan", { prowess: 4, resistance: 10 }),
      car("Truck", { handling: 4, crewLevel: 4, armor: 3 }),
      car("Van", { structure: 8, speed: 5, speedLoss: 1, armor: 2, aboard: { pilot: "Ace", gunner: "Bo" } }),
    ],
  });
  const pools = (target) => Promise.all([target, "Van", "Ace", "Bo"].map((name) => gm.read(name, "pool.value")));
  for (const [target, hit, crash, text, after] of [
    ["Mook", FAILURE, -5, "Miss", [20, 8, 20, 20]],
    ["Mook", MODERATE, -3, "smashes through", [17, 8, 20, 20]],
    ["Mook", MARGINAL, -4, "4 crash damage", [19, 4, 19, 16]],
    ["Truck", MODERATE, -2, "against 3 (Material)", [4, 4, 19, 16]],
    ["Titan", MODERATE, 5, "Destroyed", [20, 0, 15, 12]],
  ]) {
    const before = await pools(target);
    const charge = await gm.attack("Van", "charge", target, [hit, -5, crash]);
    expect(charge.story.contest).toMatchObject({ level: 4, defence: 4 });
    await expect(charge.card).toContainText(text);
    expect(await pools(target), text).toEqual(after);
    expect(await gm.aboard("Van")).toEqual(after[1] ? ["Ace", "Bo"] : []);
    if (hit !== FAILURE) await gm.undo(charge.id);
    expect([await pools(target), await gm.aboard("Van")]).toEqual([before, ["Ace", "Bo"]]);
  }

  await gm.edit("Ace", { stamina: { value: 0 } });
  await expect(gm.attack("Van", "charge", "Mook", [])).rejects.toThrow("Nobody is able to drive.");
  await gm.edit("Truck", { speed: 0 });
  await expect(gm.attack("Truck", "charge", "Mook", [])).rejects.toThrow("no Speed");
});

test("H15, H24: what is near enough to crash into, nearest first", async ({ table }) => {
  const actors = [hero("Cy"), hero("Ace"), hero("Mook", { resistance: 2 }), car("Van", { aboard: { pilot: "Ace" } })];
  const hulk = car("Hulk", { wrecked: true }, {});
  hulk.system.structure.value = 0;
  // The hull spans 1000 to 1200 across and 1000 to 1300 down, and Speed 4 reaches 400 pixels.
  const tokens = [
    token(actors[0], { x: 1601, y: 1100 }),
    token(actors[1]),
    token(actors[2], { x: 1400, y: 1100 }),
    token(actors[3], { x: 1000, y: 1000 }),
    token(hulk, { x: 1000, y: 400 }),
  ];
  const walls = [
    wall([900, 0, 900, 2000], { _id: id("fence") }),
    wall([600, 0, 600, 2000]),
    wall([950, 0, 950, 2000], { move: 0 }),
    wall([980, 0, 980, 2000], { door: 1, ds: 1 }),
  ];
  const gm = await openStreet(table, { actors: [...actors, hulk], scenes: [scene("Road", { tokens, walls })] });
  await gm.page.evaluate(async (at) => void (await game.scenes.active.walls.get(at).sheet.render(true)), id("fence"));
  await gm.page.getByLabel("Material").fill("9");
  await gm.page.getByLabel("Material").press("Enter");
  await table.settle();

  const swerve = () => gm.attack("Cy", "Gun", "Van", [MASSIVE, MODERATE, -5]);
  await swerve();
  const choice = gm.page.locator("#chat").getByLabel("Crash into");
  await expect(choice.locator("option")).toContainText([
    /Wall: 1 .*Material 9/,
    /Mook: 2 .*Material 2/,
    /Hulk: 3 .*Material 5/,
    /Wall: 4 .*Material 5/,
    /paper/,
  ]);
  await expect(choice).not.toContainText(/Cy|Ace/);
  const player = await playAs(await table.join("player"));
  await expect(player.lastCard.getByRole("button")).toHaveCount(0);
  expect(await player.ask("crash", "Van", { into: null })).toBe("gmOnly");

  await choice.selectOption({ index: 1 });
  await gm.press("Crash", MARGINAL);
  await expect(gm.lastCard).toContainText(/Into Mook.*smashes through.*Mook.*Moderate hit.*2 damage/s);
  await expect(choice).toHaveCount(0);
  await gm.press("Undo");
  await choice.selectOption({ index: 2 });
  await gm.press("Crash", MARGINAL);
  await expect(gm.lastCard).toContainText("5 crash damage");
  await gm.press("Undo");
  await gm.ask("correct", "Van", { answer: "loseControl" });
  await expect(choice, "only the newest card asks").toHaveCount(1);
  await expect(gm.lastCard).toContainText(/loses control.*Crash into/s);
  await gm.press("Nothing there");
  expect(await gm.read("Van", "state")).toMatchObject({ structure: 5, outOfControl: false });

  await gm.editToken("Van", { x: 2600, y: 1600 });
  await swerve();
  await expect(gm.lastCard).toContainText("Nothing is near enough to crash into.");
  expect(await gm.read("Van", "outOfControl")).toBe(false);
});

test("W6, W7, F5, F12, F13: a crash and the GM's word leave the same wreck, and Undo reseats everybody", async ({
  table,
}) => {
  const [ace, van, cab] = [hero("Ace"), car("Van", { aboard: { pilot: "Ace" } }), car("Cab")];
  const sight = { enabled: true };
  const tokens = [token(ace), token(van, { x: 1000, y: 1000, elevation: 3, sight }), token(cab, { x: 2000, sight })];
  const road = scene("Road", { tokens, walls: [wall([990, 0, 990, 2000])] });
  const gm = await openStreet(table, { actors: [ace, van, cab], scenes: [road] });
  const seated = await gm.tokenData("Ace");

  await gm.ask("correct", "Van", { answer: "loseControl" });
  await gm.press("Crash", -5);
  const crashId = await gm.lastCard.getAttribute("data-card");
  await gm.ask("wreck", "Cab");
  expect(await gm.page.evaluate(wreckage)).toEqual(["Van", "Cab"].map((name) => ({ name, sees: false, walls: 4 })));
  const down = await gm.tokenData("Ace");
  expect(down).toMatchObject({ width: 1, height: 1, elevation: 0 });
  expect(down.x + 50, "not through the wall").toBeGreaterThan(990);
  expect(Math.abs(down.x + 50 - 1100) > 100 || Math.abs(down.y + 50 - 1150) > 150, "outside the hull").toBe(true);
  expect(await gm.board("Ace", "Van", "pilot")).toBe("boardWreck");
  await expect(gm.attack("Ace", "Gun", "Van", [])).rejects.toThrow("Wreckage cannot be targeted.");

  await gm.undo(crashId);
  await gm.repair("Cab");
  expect(await gm.page.evaluate(wreckage)).toEqual([]);
  expect(await gm.page.evaluate(() => game.scenes.active.walls.size)).toBe(1);
  const { x, y, width, elevation } = seated;
  expect(await gm.tokenData("Ace")).toMatchObject({ x, y, width, elevation });

  await gm.edit("Cab", { structure: { value: 0 } });
  expect(await gm.read("Cab", "badges"), "a 0 typed on the sheet only stops it").toEqual(["nonfunctional"]);
});

test("F10: the walls of a Heroic wreck follow it, and go with it", async ({ table }) => {
  const van = car("Van");
  const road = scene("Road", { tokens: [token(van, { x: 500, y: 500 })] });
  const gm = await openStreet(table, { actors: [van], scenes: [road] }, { canvas: true });
  const ring = () =>
    gm.page.evaluate(() => {
      const along = (axis) => canvas.scene.walls.map(({ c }) => c[axis]);
      return [0, 1].flatMap((axis) => [Math.min(...along(axis)), Math.max(...along(axis))]);
    });
  await gm.ask("wreck", "Van");
  await gm.drag("Van", { x: 1000, y: 800 });
  expect(await ring()).toEqual([1000, 1200, 800, 1100]);
  await gm.turn("Van", 90);
  expect(await ring()).toEqual([950, 1250, 850, 1050]);
  await gm.editToken("Van", { height: 2 });
  expect(await ring()).toEqual([1000, 1200, 800, 1000]);
  await gm.copy("Van", { x: 300, y: 1400 });
  expect((await gm.page.evaluate(wreckage)).map(({ walls }) => walls)).toEqual([4, 4]);
  await gm.remove(id("Van"));
  expect(await gm.page.evaluate(() => canvas.scene.walls.size)).toBe(4);
});
