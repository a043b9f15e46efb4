import { expect, test } from "vitest";
import { heroic } from "../../src/rules/index.ts";

const driving = (changes) => ({ handling: 4, pilot: null, crewLevel: 3, functional: true, ...changes });
const pilot = (coordination, conscious = true) => ({ coordination, conscious, drive: 2 });

test.each([
  [-9, "failure"],
  [-1, "failure"],
  [0, "marginal"],
  [1, "moderate"],
  [2, "moderate"],
  [3, "major"],
  [4, "major"],
  [5, "massive"],
  [40, "massive"],
])("H1: an outcome of %i is %s", (outcome, degree) => expect(heroic.degreeOf(outcome)).toBe(degree));

test("H1: a test is the level and the roll, less the opposing level", () => {
  expect(heroic.test({ level: 5, against: 4, roll: 2 })).toEqual({ outcome: 3, degree: "major" });
  expect(heroic.test({ level: -1, against: 0, roll: -5 })).toEqual({ outcome: -6, degree: "failure" });
});

test.each([
  ["bashing", "prowess"],
  ["slashing", "prowess"],
  ["blasting", "coordination"],
  ["shooting", "coordination"],
])("H2: %s uses %s", (kind, ability) => expect(heroic.abilityFor(kind)).toBe(ability));

test.each([
  ["H6: an ordinary attack", {}, ["marginal", "moderate", "major", "massive"]],
  ["H6: a Called Shot", { calledShot: true }, ["major", "massive"]],
  ["H7: a shot at a passenger", { passenger: true }, ["major", "massive"]],
])("%s lands on the right degrees", (_, aim, expected) => {
  expect(heroic.DEGREES.filter((degree) => heroic.lands(degree, aim))).toEqual(expected);
});

test.each([
  ["H4: Handling is the lower", { pilot: pilot(6) }, 4, "handling", 6],
  ["H4: the pilot is the lower", { pilot: pilot(2) }, 2, "pilot", 4],
  ["H5: a pilot replaces the crew", { pilot: pilot(4), crewLevel: 1 }, 4, "handling", 6],
  ["H5: the crew stands in", {}, 3, "crew", 3],
  ["H5: a crew of level 0 is still a crew", { crewLevel: 0 }, 0, "crew", 0],
  ["H5: Handling limits the crew too", { crewLevel: 9 }, 4, "handling", 4],
  ["H5: nobody drives", { crewLevel: null }, 0, "noDriver", 0],
  ["H5: the pilot is unconscious", { pilot: pilot(6, false) }, 0, "unconscious", 0],
  ["W7: the vehicle is nonfunctional", { pilot: pilot(6), functional: false }, 0, "nonfunctional", 0],
])("%s, for defence and for H17's Handling Test", (_, changes, value, source, level) => {
  expect(heroic.vehicleDefence(driving(changes))).toEqual({ value, source });
  expect(heroic.handlingLevel(driving(changes))).toBe(level);
});

test.each([
  [4, false, 4],
  [4, true, 3],
  [0, true, 0],
])("H15, H16: Handling %i, shaken %s, is %i", (handling, shaken, expected) => {
  expect(heroic.currentHandling(handling, shaken)).toBe(expected);
});

test("H17: the worst correction stands, at the highest difficulty", () => {
  const move = { kind: "spendMove", difficulty: 9 };
  const now = { kind: "testNow", difficulty: 6 };
  const turn = { kind: "spendTurnAndTest", difficulty: 4 };
  expect(heroic.worstCorrection([])).toBeNull();
  expect(heroic.worstCorrection([move])).toEqual(move);
  expect(heroic.worstCorrection([move, now])).toEqual({ kind: "testNow", difficulty: 9 });
  expect(heroic.worstCorrection([turn, now])).toEqual({ kind: "spendTurnAndTest", difficulty: 6 });
});
