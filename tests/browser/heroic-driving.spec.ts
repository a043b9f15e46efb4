import {
  car,
  combat,
  FAILURE,
  hero,
  MAJOR,
  MARGINAL,
  MASSIVE,
  MODERATE,
  openStreet,
  playAs,
  weapon,
} from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { scene, token, wall } from "./support/world.ts";

/** Cy shoots at the Van, which Ace drives beside a wall. The order of turns is Cy, Ace, Bo. */
function street(tracker: object | null = {}) {
  const items = [weapon("Gun"), weapon("Club", { kind: "bashing" }), weapon("Maul", { kind: "bashing", damage: 6 })];
  const actors = [
    hero("Cy", {}, { items }),
    hero("Ace", { drive: 2 }, { owner: "player" }),
    hero("Bo", {}, { owner: "player2" }),
    car("Van", { aboard: { pilot: "Ace", back: "Bo" } }),
  ];
  const tokens = actors.map((each, place) => token(each, { x: place * 700, y: 500 }));
  const road = scene("Road", { tokens, walls: [wall([2500, 0, 2500, 2000])] });
  return { actors, scenes: [road], combats: tracker ? [combat(road, ["Cy", "Ace", "Bo"], tracker)] : [] };
}

test("H15, H16: Handling -1 holds in the next round alone, once, also when the GM steps back", async ({ table }) => {
  const gm = await openStreet(table, street());
  await gm.attack("Cy", "Club", "Van", [MAJOR, MARGINAL]);
  await gm.attack("Cy", "Gun", "Van", [MAJOR, MARGINAL]);
  const before = table.writes.length;
  const seen = [await gm.read("Van", "defence.value")];
  for (const step of ["nextTurn", "nextRound", "nextTurn", "nextRound", "previousRound", "previousRound"]) {
    await gm.track(step);
    seen.push(await gm.read("Van", "defence.value"));
  }
  expect(seen).toEqual([3, 3, 2, 2, 3, 2, 3]);
  expect(table.writes.slice(before).filter(({ type }) => type !== "Combat")).toEqual([]);

  await gm.track("nextRound");
  expect(await gm.read("Van", "badges")).toEqual(["shaken"]);
  await gm.edit("Van", { handling: 0 });
  expect(await gm.read("Van", "currentHandling")).toBe(0);
  await gm.track("delete");
  expect(await gm.read("Van", "badges")).toEqual([]);
});

test("H14: the move is asked for once, on the driver's turn in the next round, of the driver alone", async ({
  table,
}) => {
  const gm = await openStreet(table, street());
  const [driver, passenger] = [await playAs(await table.join("player")), await playAs(await table.join("player2"))];
  await gm.attack("Cy", "Gun", "Van", [MAJOR, MODERATE]);
  await gm.track("nextTurn", "nextTurn", "nextTurn");
  await expect(gm.prompts).toHaveCount(0);
  expect(await gm.read("Van", "badges")).toEqual(["shaken", "offCourse"]);
  await gm.track("nextTurn", "previousTurn");
  await expect(driver.prompts).toContainText("not due yet");
  await gm.track("nextTurn");
  await expect(driver.prompts).toHaveCount(1);
  await expect(passenger.prompts).toContainText("Waiting for");
  expect(await passenger.ask("correct", "Van", { answer: "spendMove" })).toBe("notOwner");
  expect(await driver.ask("correct", "Van", { answer: "loseControl" })).toBe("gmOnly");

  await driver.press("Spend the move");
  await expect(driver.lastCard).toContainText("Back on course.");
  await expect(driver.prompts.getByRole("button")).toHaveCount(0);
  await gm.track("nextTurn", "nextTurn");
  expect(await gm.read("Van", "badges")).toEqual([]);
});

test("H17: of several corrections the worst stands, at the highest difficulty; a marginal passes", async ({
  table,
}) => {
  const gm = await openStreet(table, street({ turn: 2 }));
  await gm.attack("Cy", "Club", "Van", [MAJOR, MAJOR]);
  await gm.attack("Cy", "Maul", "Van", [MAJOR, MODERATE - 2]);
  await gm.track("nextTurn", "nextTurn");
  await expect(gm.prompts).toContainText(/Ace tests at 4.*Handling Test against 6/s);
  expect(await gm.ask("correct", "Van", { answer: "spendMove" })).toBe("wrongAnswer");

  // Handling 3 less 1, plus Drive 2, is 2 short of 6.
  await gm.press("Roll the Handling Test", 2);
  await expect(gm.lastCard).toContainText(/Handling Test: Marginal.*Back on course/s);
  expect(await gm.read("Van", "corrections")).toEqual([]);
  await gm.press("Undo");
  await gm.press("Roll the Handling Test", 1);
  await expect(gm.lastCard).toContainText(/Handling Test: Failure.*Out of control/s);
});

test("H17: a slam's test falls in this round if the driver has yet to act, and lapses with the turn", async ({
  table,
}) => {
  const gm = await openStreet(table, street());
  await gm.attack("Cy", "Club", "Van", [MAJOR, MAJOR]);
  await gm.track("nextTurn");
  await expect(gm.prompts).toHaveCount(1);
  await gm.track("nextTurn");
  await expect(gm.lastCard).toContainText(/no correction.*Out of control/s);
  expect(await gm.read("Van", "badges")).toEqual(["outOfControl"]);

  // A GM who went on too soon takes it back, and the driver can still answer.
  await gm.press("Undo");
  await gm.press("Roll the Handling Test", MARGINAL);
  expect(await gm.read("Van", "badges")).toEqual([]);
});

test("H17: a moderate kill is tested at once, and a driver who cannot act fails", async ({ table }) => {
  const gm = await openStreet(table, street());
  await gm.attack("Cy", "Gun", "Van", [MASSIVE, MODERATE, MARGINAL]);
  await expect(gm.lastCard).toContainText(/Handling Test: Marginal.*Back on course/s);
  await gm.attack("Cy", "Gun", "Van", [MASSIVE, MODERATE, FAILURE]);
  await expect(gm.lastCard).toContainText("Out of control");
  await expect(gm.prompts).toHaveCount(0);
  await gm.press("Undo");
  await gm.press("Roll the Handling Test", MARGINAL);

  await gm.attack("Cy", "Gun", "Ace", [MAJOR, MODERATE]);
  await gm.attack("Cy", "Club", "Van", [MAJOR, MAJOR]);
  await gm.track("nextTurn");
  await expect(gm.lastCard).toContainText(/cannot act.*Out of control/s);
  await gm.track("nextTurn");
  expect(await gm.read("Ace", "canAct"), "H25: the stun ends with the turn that it cost").toBe(true);
});

test("H16: outside a combat, the sheet advances the round", async ({ table }) => {
  const gm = await openStreet(table, { actors: [hero("Cy"), car("Van")] });
  const advance = (await gm.openActor("Van")).getByRole("button", { name: /next round|advance/i });
  await gm.sidebar("chat");
  await gm.attack("Cy", "Club", "Van", [MAJOR, MODERATE]);
  expect([await gm.read("Van", "currentHandling"), await gm.prompts.count()]).toEqual([3, 0]);
  await advance.click();
  await expect(gm.prompts).toHaveCount(1);
  expect(await gm.read("Van", "currentHandling")).toBe(2);
  await advance.click();
  await expect(gm.lastCard).toContainText("Out of control");
  expect(await gm.read("Van", "currentHandling")).toBe(3);
});

test("H16, H25: what an ambush leaves comes due in round 1, and does not return after the combat", async ({
  table,
}) => {
  const gm = await openStreet(table, street({ round: 0, turn: null }));
  await gm.attack("Cy", "Club", "Van", [MAJOR, MODERATE]);
  await gm.attack("Cy", "Gun", "Bo", [MAJOR, MODERATE]);
  await gm.track("startCombat");
  expect([await gm.read("Van", "badges"), await gm.read("Bo", "badges")]).toEqual([
    ["shaken", "offCourse"],
    ["stunned"],
  ]);
  await expect(gm.prompts).toHaveCount(0);
  await gm.track("nextTurn");
  await gm.press("Spend the move");
  await gm.track("nextRound", "delete");
  expect([await gm.read("Van", "badges"), await gm.read("Bo", "badges")]).toEqual([[], []]);
});

test("an ambush can be undone after the combat has begun, a hit at a time", async ({ table }) => {
  const gm = await openStreet(table, street({ round: 0, turn: null }));
  const shake = await gm.attack("Cy", "Club", "Van", [MAJOR, MARGINAL]);
  const slam = await gm.attack("Cy", "Club", "Van", [MAJOR, MODERATE]);
  const stun = await gm.attack("Cy", "Gun", "Bo", [MAJOR, MODERATE]);
  await gm.track("startCombat");
  await gm.undo(slam.id);
  expect(await gm.read("Van", "badges")).toEqual(["shaken"]);
  await gm.undo(shake.id);
  await gm.undo(stun.id);
  expect([await gm.read("Van", "badges"), await gm.read("Bo", "badges")]).toEqual([[], []]);
});

test("H25: a stunned pilot with no token recovers after the vehicle's turn", async ({ table }) => {
  const [cy, van] = [hero("Cy"), car("Van", { aboard: { pilot: "Ace" } })];
  const road = scene("Road", { tokens: [token(cy), token(van, { x: 500 })] });
  const gm = await openStreet(table, {
    actors: [cy, van, hero("Ace")],
    scenes: [road],
    combats: [combat(road, ["Cy", "Van"])],
  });
  await gm.attack("Cy", "Gun", "Ace", [MAJOR, MODERATE]);
  await gm.track("nextTurn");
  expect(await gm.read("Ace", "badges")).toEqual(["stunned"]);
  await gm.track("nextTurn");
  expect(await gm.read("Ace", "badges")).toEqual([]);
});
