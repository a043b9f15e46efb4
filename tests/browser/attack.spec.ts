import { at, battle, call, read, shoot, tank, update } from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { actor, item, scene, token } from "./support/world.ts";

test("F1: a player's volley on the GM's tank lands once, in three writes, and watchers write nothing", async ({
  table,
}) => {
  await table.open(battle({ world: { settings: { "hull-down.formatVersion": 1 } } }));
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  const watchers = [await table.join("player2"), await table.join("player3")];

  await player.forceDice(2, 3, 1, 6, 1, 3, 2, 6);
  expect((await shoot(player, ["Tank"], "Gatling")).status).toBe("applied");
  await table.settle();
  expect(table.writes.map(({ user, action, type }) => [user, action, type].join(" "))).toEqual([
    "player create ChatMessage",
    "gm update Actor",
    "gm update ChatMessage",
  ]);
  expect(table.server.refusals).toEqual([]);
  expect(await read(gm, "Tank")).toMatchObject({ hp: 2, conditions: { weapons: "major", drive: "undamaged" } });
  for (const seat of [player, ...watchers]) {
    const rows = await seat.cards
      .locator("tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
    expect(rows).toEqual([
      ["1 + 2 = 3", "4", "7", "None", "3"],
      ["3 + 2 = 5", "4", "7", "Minor", "3"],
      ["★6 + 2 = 8", "4", "7", "Major", "2"],
    ]);
  }

  const before = table.writes.length;
  await player.forceDice(1, 1, 1, 1, 1, 1, 1, 1);
  await shoot(player, ["Tank"], "Gatling");
  await expect.poll(() => table.writes.at(-1).type).toBe("Wall");
  await table.settle();
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual([
    "ChatMessage",
    "Actor",
    "ChatMessage",
    "Token",
    "Wall",
  ]);
  await expect(player.cards.last().locator(".hd-outcome")).toHaveText(["Major", "Major", "Ignored", "Ignored"]);
});

test("F6, F8: a shot from the south hits the front of one token, and leaves its twins alone", async ({ table }) => {
  const twins = [token(tank, { name: "Second", x: 300, y: 700 }), token(tank, { name: "Third", x: 2300, y: 700 })];
  await table.open(battle({ tokens: twins }));
  const gm = await table.join("gm", { canvas: true });
  await gm.forceDice(1, 1);
  const { reports } = await shoot(gm);
  expect(reports[0].story).toMatchObject({ facing: "front", system: "Weapons" });
  expect([await read(gm, "Tank"), await read(gm, "Second"), await read(gm, "Third")].map(({ hp }) => hp)).toEqual([
    2, 3, 3,
  ]);
  expect(await gm.page.evaluate(() => game.actors.getName("Tank").system.state)).toMatchObject({
    hp: 3,
    conditions: { weapons: "undamaged" },
  });
});

test("B8, F9: a vehicle dragged backwards keeps its facing, and one that is still moving is shot where it ends up", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await gm.drag("Hunter", { x: 1400, y: 1600 });
  expect(await read(gm, "Hunter")).toMatchObject({ y: 1600, rotation: 180 });

  const seen = await gm.page.evaluate(async () => {
    const [attacker, target] = ["Hunter", "Tank"].map((name) => canvas.scene.tokens.getName(name));
    await target.update({ x: 200, y: 1600 });
    const shownAt = target.x;
    const { message } = await game.system.api.attack({ attacker, weapon: "Cannon", targets: [target] });
    return { shownAt, ...message.system.action.targets[0].sighting };
  });
  expect(seen.shownAt).toBeGreaterThan(200);
  expect(seen).toMatchObject({ facing: "left", distance: expect.closeTo(10) });

  await gm.page.evaluate(() => game.settings.set("hull-down", "turnToHeading", true));
  await gm.drag("Hunter", { x: 1800, y: 1600 });
  expect((await read(gm, "Hunter")).rotation).toBe(270);
});

for (const [name, type] of [
  ["square", 1],
  ["hex", 2],
  ["gridless", 0],
] as const) {
  test(`F11: equal gaps on each side of a 2 by 4 hull are equal ranges on a ${name} scene`, async ({ table }) => {
    const scout = actor("Scout", "skirmishUnit", {}, { items: [item("Rifle", "skirmishWeapon")] });
    const tokens = [token(tank, { ...at.tank, height: 4 }), token(scout, { x: 100, y: 100 })];
    await table.open({
      actors: [tank, scout],
      scenes: [scene("Field", { grid: { type, size: 100, distance: 1 }, tokens })],
    });
    const gm = await table.join("gm", { canvas: true });
    const sightings = await gm.page.evaluate(async () => {
      const [target, attacker] = ["Tank", "Scout"].map((each) => canvas.scene.tokens.getName(each));
      const [hull, body, centre] = [target.getSize(), attacker.getSize(), target.getCenterPoint()];
      const offset = attacker.getCenterPoint({ x: 0, y: 0 });
      const gap = 300 + Math.min(body.width, body.height) / 2;
      const all = [];
      for (const [across, down] of [
        [0, 1],
        [-1, 0],
        [0, -1],
        [1, 0],
      ]) {
        const x = Math.round(centre.x + across * (hull.width / 2 + gap) - offset.x);
        await attacker.update(
          { x, y: Math.round(centre.y + down * (hull.height / 2 + gap) - offset.y) },
          { animate: false },
        );
        sandbox.dice.forced.push(6, 6);
        const { message } = await game.system.api.attack({ attacker, weapon: "Rifle", targets: [target] });
        all.push(message.system.action.targets[0].sighting);
      }
      return all;
    });
    expect(sightings).toMatchObject(
      ["front", "right", "rear", "left"].map((facing) => ({ facing, distance: expect.closeTo(3, 1) })),
    );
  });
}

test("S10, S14, S15: Sustained lowers Shield lock by lock, and a damaged system's penalty spoils the aim", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await update(gm, "Tank", { system: { shield: 9, resolve: 2 } }, "actor");
  const { reports } = await call(gm, "applyLocks", {
    target: "Tank",
    count: 3,
    criticals: 3,
    force: 2,
    sustained: 1,
    grievous: true,
  });
  expect(reports[0].story.locks.map(({ minor, outcome }) => [minor, outcome])).toEqual([
    [9, "none"],
    [8, "minor"],
    [7, "minor"],
  ]);
  expect(await read(gm, "Tank")).toMatchObject({ hp: 3, shieldLoss: 3 });

  await update(
    gm,
    "Hunter",
    {
      system: { systems: [{ id: "weapons", minor: { aim: 1 }, major: { aim: 2 } }], conditions: { weapons: "major" } },
    },
    "actor",
  );
  expect((await shoot(gm)).reports[0].story.shots.lockNumber).toBe(2);
});
