import { at, battle, call, destroy, hunter, openAttack, squad, tank, truck, update } from "./support/battle.ts";
import { badges, INK, labels, lines, watchFloats } from "./support/drawing.ts";
import { car, combat, hero, playAs } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { item, scene, token, wall } from "./support/world.ts";

const FIELD = "Cannon, Gatling · 30 in";
const CANVAS = { canvas: true };

const bow = { front: true, right: false, rear: false, left: false };
const mixedArms = () => {
  const items = [
    item("Bow gun", "skirmishWeapon", { range: 5, fieldOfFire: bow }),
    item("Mortar", "skirmishWeapon", { range: null }),
  ];
  return battle({ world: { actors: [{ ...hunter, items }, tank, truck] } });
};

async function aimAtTank(table, world = battle()) {
  await table.open(world);
  const gm = await table.join("gm");
  const player = await table.join("player", CANVAS);
  await player.select("Hunter");
  await player.target("Tank");
  return { gm, player };
}

test("at rotation 0 the nose, the lit facing, the ruling and the damage are all on the south side", async ({
  table,
}) => {
  const { player } = await aimAtTank(table);
  const SOUTH = 1000;
  const [nose] = await lines(player, { token: "Tank", colour: INK.plain });
  expect(nose[1][0]).toBe(1500);
  expect(nose[1][1]).toBeGreaterThan(nose[0][1]);
  expect(nose[0][1]).toBeGreaterThan(SOUTH);

  await expect.poll(() => labels(player)).toEqual([FIELD, "Front · 4 in"]);
  const [line, lit] = await lines(player, { colour: INK.hit });
  expect(line.flat()).toEqual([1500, 1550, 1500, 850]);
  expect(lit.map(([x]) => x)).toEqual([1600, 1400]);
  expect(lit[0][1]).toBeGreaterThan(SOUTH);

  await player.forceDice(2, 6);
  const { reports } = await call(player, "attack", { attacker: "Hunter", weapon: "Cannon", targets: ["Tank"] });
  expect(reports[0].story.facing).toBe("front");
  const [jagged, ...others] = await lines(player, { token: "Tank", colour: INK.major });
  expect(others).toEqual([]);
  expect([...jagged[0], ...jagged.at(-1)]).toEqual([1600, SOUTH, 1400, SOUTH]);
  expect(jagged.length).toBeGreaterThan(4);
});

test("a marker turns and moves with its token, shows Minor as dashes, and goes with the wreck", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", CANVAS);
  expect(await lines(gm, { token: "Tank", colour: INK.good })).toHaveLength(4);
  await gm.turn("Tank", 90);
  await gm.drag("Tank", { x: 600, y: 700 });
  await update(gm, "Tank", { system: { conditions: { core: "minor" } } }, "actor");
  const dashes = await lines(gm, { token: "Tank", colour: INK.minor });
  expect(dashes.length).toBeGreaterThan(2);
  // The nose is now to the west, so the rear is 150 pixels east of the centre.
  expect(new Set(dashes.flat().map(([x]) => x))).toEqual(new Set([850]));

  const { id } = await destroy(gm, "Tank");
  expect(await lines(gm, { token: "Tank" })).toEqual([]);
  await gm.page.evaluate(async (card) => void (await game.system.api.undo(card)), id);
  await expect.poll(() => lines(gm, { token: "Tank", colour: INK.good })).toHaveLength(3);
});

test("a Field of Fire is the wedge that the rules allow, and hovering a weapon shows it alone", async ({ table }) => {
  const { gm, player } = await aimAtTank(table, mixedArms());
  const fields = ["Bow gun · 5 in", "Mortar · any range"];
  await expect.poll(() => labels(player)).toEqual([...fields, "Front · 4 in"]);
  // From the nose's corners at 45 degrees, out to 500 pixels.
  expect((await lines(player)).slice(0, 2).flat(2)).toEqual([1400, 1400, 1046, 1046, 1954, 1046, 1600, 1400]);

  await update(gm, "Tank", { x: 1900, y: 1400, rotation: 180 });
  await expect.poll(() => labels(player)).toEqual([...fields, "Left · 3 in\nOnly with Mortar"]);
  const hud = await player.hud("Hunter");
  await hud.getByRole("button", { name: "Attack with Bow gun" }).hover();
  await expect.poll(() => labels(player)).toEqual([fields[0], expect.stringContaining("outside this weapon's Field")]);
  await update(gm, "Tank", { x: 1400, y: 599, rotation: 0 });
  await expect.poll(() => labels(player)).toEqual([fields[0], "5.01 in\nThe target is out of range."]);

  await player.page.keyboard.press("Escape");
  const sheet = await player.openSheet("Hunter");
  await sheet.locator(".hd-arm", { hasText: "Mortar" }).hover();
  await expect.poll(() => labels(player)).toEqual([fields[1], "Front · 5.01 in"]);
});

test("a blocked shot stops at the wall, and names a wreck that is in the way", async ({ table }) => {
  const { gm, player } = await aimAtTank(table, battle({ walls: [wall([1000, 1200, 2000, 1200], { door: 1 })] }));
  await expect.poll(() => labels(player)).toEqual([FIELD, "4 in\nNo Line of Sight: a wall is in the way."]);
  const ends = (await lines(player, { colour: INK.major })).slice(0, -2).flat();
  expect([...ends[0], ...ends.at(-1)]).toEqual([1500, 1550, 1500, 1200]);
  await gm.page.evaluate(async () => void (await game.scenes.active.walls.contents[0].update({ ds: 1 })));
  await expect.poll(() => labels(player)).toEqual([FIELD, "Front · 4 in"]);

  await destroy(gm, "Tank");
  await player.target("Truck");
  await expect.poll(() => labels(player)).toEqual([FIELD, expect.stringContaining("the wreck of Tank is in the way")]);
});

test("nothing is drawn of a hidden or unseen target, or of an enemy's weapons", async ({ table }) => {
  const seeing = token(hunter, { ...at.hunter, sight: { enabled: true } });
  const armedTank = { ...tank, ownership: { default: 2 }, items: [item("Secret gun", "skirmishWeapon", { range: 3 })] };
  const world = battle({
    tokens: [seeing],
    walls: [wall([0, 1200, 900, 1200])],
    world: { actors: [hunter, armedTank, truck] },
  });
  const { gm, player } = await aimAtTank(table, world);
  await expect.poll(() => labels(player)).toEqual([FIELD, "Front · 4 in"]);

  await player.page.evaluate(() => {
    globalThis.written = new Set();
    canvas.interface.on("childRemoved", (root) =>
      root.children.slice(1).forEach((plate) => written.add(plate.children[0].text)),
    );
  });
  await update(gm, "Tank", { x: 0, y: 800 });
  await table.settle();
  expect(await labels(player)).toEqual([FIELD]);
  expect(await player.page.evaluate(() => [...written])).not.toContainEqual(expect.stringContaining("Line of Sight"));

  await update(gm, "Tank", at.tank);
  await player.target("Tank");
  await expect.poll(() => labels(player)).toHaveLength(2);
  await update(gm, "Tank", { hidden: true });
  await expect.poll(() => labels(player)).toEqual([FIELD]);

  await update(gm, "Tank", { hidden: false });
  const sheet = await player.openSheet("Tank");
  await sheet.locator(".hd-arm", { hasText: "Secret gun" }).hover();
  await table.settle();
  expect((await labels(player)).join()).not.toContain("Secret gun");
});

test("a burst of hits floats its first few results, and leaves no backlog", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", CANVAS);
  const saw = await watchFloats(gm);
  // With the clock stopped, all eight hits land at one instant, however slow the machine is.
  await (await playAs(gm)).onDuty();
  await gm.page.evaluate(
    () =>
      void (
        (globalThis.realNow = Date.now),
        (Date.now = (
          (now) => () =>
            now
        )(Date.now()))
      ),
  );
  for (let hit = 0; hit < 8; hit++) {
    await gm.forceDice(1);
    await call(gm, "applyLocks", { target: "Tank", count: 1, force: 0 });
  }
  await gm.page.evaluate(() => void (Date.now = realNow));
  await expect.poll(saw).toHaveLength(4);
  await call(gm, "applyLocks", { target: "Tank", count: 1, criticals: 1, force: 2 });
  await expect.poll(async () => (await saw()).at(-1)).toContain("Major");
  expect(await saw()).toHaveLength(5);
});

test("a secret token shows a player no damage and no result, and is not offered as a target", async ({ table }) => {
  await table.open(battle({ tokens: [token(tank, { ...at.tank, disposition: -2 })] }));
  const gm = await table.join("gm", CANVAS);
  const player = await table.join("player", CANVAS);
  const [gmSaw, playerSaw] = [await watchFloats(gm), await watchFloats(player)];
  await call(gm, "applyLocks", { target: "Tank", count: 1, criticals: 1, force: 2 });
  await expect.poll(gmSaw).toHaveLength(1);
  await table.settle();
  expect(await playerSaw()).toEqual([]);
  expect(await lines(gm, { token: "Tank", colour: INK.major })).toHaveLength(1);
  expect(await lines(player, { token: "Tank", colour: INK.major })).toEqual([]);
  expect(await lines(player, { token: "Tank", colour: INK.plain })).toHaveLength(5);
  const dialog = await openAttack(player);
  await expect(dialog.getByLabel("Target").locator("option")).toHaveText([/pick one/, "Truck"]);
});

test("a user can turn overlays off for themselves, and keeps the badges", async ({ table }) => {
  const { player } = await aimAtTank(table);
  await (await player.hud("Hunter")).getByRole("button", { name: "Mark as acted" }).click();
  const box = (await player.sidebar("settings")).getByLabel("Battlefield overlays");
  await box.uncheck();
  await expect.poll(() => labels(player)).toEqual([]);
  expect(await lines(player, { token: "Tank" })).toEqual([]);
  await expect.poll(() => badges(player, "Hunter")).toEqual(["acted"]);
  await box.check();
  await expect.poll(() => labels(player)).toEqual([FIELD, "Front · 4 in"]);
  expect(await lines(player, { token: "Tank" })).toHaveLength(5);
});

test("a token's move redraws no marker, and the overlay only when it starts", async ({ table }) => {
  const { gm, player } = await aimAtTank(table);
  await (await playAs(gm)).onDuty();
  await expect.poll(() => labels(player)).toHaveLength(2);
  await player.page.evaluate(() => {
    globalThis.counts = { frames: 0, markers: 0, overlays: 0 };
    Hooks.on("refreshToken", () => counts.frames++);
    for (const each of canvas.tokens.placeables) each.on("childAdded", () => counts.markers++);
    canvas.interface.on("childAdded", () => counts.overlays++);
  });
  await update(gm, "Truck", { x: 200, rotation: 90 });
  await table.settle();
  const { frames, ...redraws } = await player.page.evaluate(() => counts);
  expect(frames).toBeGreaterThan(1);
  expect(redraws).toEqual({ markers: 0, overlays: 1 });
});

test("the overlay goes with its scene, and is drawn again on coming back", async ({ table }) => {
  const world = battle();
  world.scenes.push(scene("Elsewhere"));
  await table.open(world);
  const gm = await table.join("gm", CANVAS);
  await gm.select("Hunter");
  await expect.poll(() => labels(gm)).toEqual([FIELD]);
  await gm.page.getByRole("button", { name: "Elsewhere" }).first().click();
  await expect.poll(() => labels(gm)).toEqual([]);
  await gm.page.getByRole("button", { name: "Field", exact: true }).first().click();
  await gm.select("Hunter");
  await expect.poll(() => labels(gm)).toEqual([FIELD]);
  expect(await lines(gm, { token: "Tank" })).toHaveLength(5);
});

test("badges follow the actor and the combat's clock", async ({ table }) => {
  const [ada, van] = [hero("Ada"), car("Van")];
  const tokens = [token(squad, { x: 200, y: 200 }), token(ada, { x: 600, y: 200 }), token(van, { x: 900, y: 200 })];
  const field = scene("Field", { tokens });
  await table.open({ actors: [squad, ada, van], scenes: [field], combats: [combat(field, ["Squad", "Ada", "Van"])] });
  const gm = await playAs(await table.join("gm", CANVAS));
  await (await gm.hud("Squad")).getByRole("button", { name: "Mark as acted" }).click();
  await gm.edit("Ada", { prone: true, stunned: "combat0000000000:1" });
  await gm.edit("Van", { shaken: ["combat0000000000:2"] });
  const all = () => Promise.all(["Squad", "Ada", "Van"].map((name) => badges(gm, name)));
  await expect.poll(all).toEqual([["acted"], ["prone", "stunned"], []]);
  await gm.track("nextTurn", "nextTurn");
  await expect.poll(all).toEqual([["acted"], ["prone"], []]);
  await gm.track("nextTurn");
  await expect.poll(all).toEqual([[], ["prone"], ["shaken"]]);
});

test("a result floats up once, with numbers only for those who may know them", async ({ table }) => {
  await table.open(battle({ world: { settings: { "hull-down.revealStats": false } } }));
  const [gm, player] = [await table.join("gm", CANVAS), await table.join("player", CANVAS)];
  const [gmSaw, playerSaw] = [await watchFloats(gm), await watchFloats(player)];
  const fire = async (seat, ...dice) => {
    await seat.forceDice(...dice);
    return call(seat, "attack", { attacker: "Hunter", weapon: "Cannon", targets: ["Tank"] });
  };
  const { id } = await fire(player, 2, 6);
  await fire(player, 6, 1);
  await expect.poll(gmSaw).toEqual(["Weapons: Major\n−1 HP", "Miss"]);
  await expect.poll(playerSaw).toEqual(["Weapons: Major", "Miss"]);

  // Neither a refused Undo, nor a hit on a hidden token, nor a private roll shows the player anything more.
  await update(gm, "Tank", { system: { hp: { value: 3 } } }, "actor");
  await expect(gm.page.evaluate((card) => game.system.api.undo(card), id)).rejects.toThrow();
  await update(gm, "Truck", { hidden: true });
  await destroy(gm, "Truck");
  await gm.page.locator("#chat select").selectOption({ index: 1 });
  await fire(gm, 2, 1);
  await expect.poll(async () => (await gmSaw()).slice(2)).toEqual(["Destroyed\n−1 HP", "No damage"]);
  await table.settle();
  expect(await playerSaw()).toHaveLength(2);
});

test("a Heroic hit floats its degree and its effect", async ({ table }) => {
  const [ada, van] = [hero("Ada"), car("Van", { armor: 4 })];
  const tokens = [token(ada, { x: 600, y: 200 }), token(van, { x: 900, y: 200 })];
  await table.open({ actors: [ada, van], scenes: [scene("Field", { tokens })] });
  const gm = await playAs(await table.join("gm", CANVAS));
  const saw = await watchFloats(gm);
  await gm.attack("Ada", "Gun", "Van", [3, 0]);
  await expect.poll(saw).toEqual(["Major hit · Stun\n−1 Structure"]);
});
