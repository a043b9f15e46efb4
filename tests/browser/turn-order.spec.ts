import { car, combat, hero, openStreet } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { actor, scene, token } from "./support/world.ts";

function field(order: string[], tracker = {}) {
  const actors = [
    hero("Ace", { coordination: 6 }),
    hero("Bo", { coordination: 2 }),
    car("Van", { aboard: { pilot: "Ace" } }),
    car("Cab", { crewLevel: 4 }),
    actor("Tank", "skirmishVehicle"),
  ];
  const road = scene("Road", { tokens: actors.map((each, place) => token(each, { x: place * 500 })) });
  return { actors, scenes: [road], combats: [combat(road, order, tracker)] };
}

/** Presses the tracker's buttons, and says whose turn each one led to. */
async function turnsAfter(gm, ...buttons: string[]) {
  const tracker = await gm.sidebar("combat");
  const turns = [];
  for (const name of buttons) {
    await tracker.getByRole("button", { name }).click();
    await gm.table.settle();
    turns.push(await gm.page.evaluate(() => `${game.combat.round} ${game.combat.combatant.name}`));
  }
  return turns;
}

test("B11: initiative is a D6, plus Coordination in Heroic", async ({ table }) => {
  const names = ["Ace", "Bo", "Van", "Cab", "Tank"];
  const world = field(names, { round: 0, turn: null });
  for (const combatant of world.combats[0].combatants) combatant.initiative = null;
  const gm = await openStreet(table, world);
  await gm.forceDice(...names.map(() => 3));
  await (await gm.sidebar("combat")).getByRole("button", { name: "Roll All" }).click();
  await table.settle();
  const rolled = await gm.page.evaluate(() => game.combat.turns.map(({ name, initiative }) => [name, initiative]));
  expect(Object.fromEntries(rolled)).toEqual({ Ace: 9, Bo: 5, Van: 9, Cab: 7, Tank: 3 });
});

test("B11: a piloted vehicle has no turn of its own, until its pilot gets out", async ({ table }) => {
  const gm = await openStreet(table, field(["Van", "Ace", "Cab"], { round: 0, turn: null }));
  expect(await turnsAfter(gm, "Begin Combat", "Next Turn", "Next Turn", "Previous Turn", "Next Round")).toEqual([
    "1 Ace",
    "1 Cab",
    "2 Ace",
    "1 Cab",
    "2 Ace",
  ]);
  expect(await turnsAfter(gm, "Previous Round", "Previous Turn", "Previous Turn", "Next Round")).toEqual([
    "1 Cab",
    "1 Ace",
    "1 Ace",
    "2 Ace",
  ]);
  await gm.board(null, "Van", "pilot");
  expect(await turnsAfter(gm, "Next Round")).toEqual(["3 Van"]);
});

test("W6: a wreck takes no turn, and has it back once repaired", async ({ table }) => {
  const gm = await openStreet(table, field(["Van", "Tank", "Bo", "Cab"]));
  await gm.edit("Tank", { hp: { value: 0 } });
  await gm.ask("wreck", "Cab");
  await expect((await gm.sidebar("combat")).locator(".defeated")).toContainText(["Tank", "Cab"]);
  expect(await turnsAfter(gm, "Next Turn", "Next Turn", "Previous Turn")).toEqual(["1 Bo", "2 Van", "1 Bo"]);
  await gm.repair("Cab");
  await expect((await gm.sidebar("combat")).locator(".defeated")).toHaveText([/Tank/]);
  expect(await turnsAfter(gm, "Next Turn")).toEqual(["1 Cab"]);
});

test("B11: passing over a vehicle does not stop on the defeated, if the tracker skips those", async ({ table }) => {
  const world = field(["Ace", "Van", "Bo", "Cab"]);
  world.combats[0].combatants[2].defeated = true;
  const gm = await openStreet(table, { ...world, settings: { "core.combatTrackerConfig": { skipDefeated: true } } });
  expect(await turnsAfter(gm, "Next Turn", "Previous Turn", "Previous Turn")).toEqual(["1 Cab", "1 Bo", "1 Ace"]);
});

test("B11: a mark made before a combat does not come back after it", async ({ table }) => {
  const squad = actor("Squad", "skirmishUnit");
  const field = scene("Field", { tokens: [token(squad)] });
  const gm = await openStreet(table, {
    actors: [squad],
    scenes: [field],
    combats: [combat(field, ["Squad"], { round: 0 })],
  });
  await gm.page.evaluate(() => actorNamed("Squad").system.toggleActed());
  expect(await gm.read("Squad", "hasActed")).toBe(true);
  await gm.track("startCombat", "delete");
  expect(await gm.read("Squad", "hasActed")).toBe(false);
});
