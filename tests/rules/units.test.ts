import { expect, test } from "vitest";
import { skirmish } from "../../src/rules/index.ts";
import { squad } from "./fixtures.ts";

test.each([
  ["one short of Resolve + 4", { roll: 4, force: 2 }, "none", 5],
  ["exactly Resolve + 4", { roll: 5, force: 2 }, "wound", 4],
  ["a Critical that falls short", { critical: true, force: 0 }, "wound", 4],
  ["a Grievous wound", { roll: 5, force: 2, grievous: true }, "wound", 3],
  ["a Grievous lock that does not wound", { roll: 4, force: 2, grievous: true }, "none", 5],
])("S17: %s", (_, lock, outcome, hp) => {
  expect(skirmish.woundUnit(squad(), [lock])).toMatchObject({
    unit: { hp },
    defeated: false,
    results: [{ outcome, needed: 7, hp }],
  });
});

test("S17: the die is a D6, whatever the weapon rolls against vehicles", () => {
  expect(skirmish.woundUnit(squad(), [{ critical: true, force: 1, die: 8 }]).results).toEqual([
    { outcome: "wound", roll: 6, critical: true, force: 1, total: 7, needed: 7, hp: 4 },
  ]);
  expect(() => skirmish.woundUnit(squad(), [{ roll: 8, force: 1, die: 8 }])).toThrow("locks[0].roll");
});

test("S17: Sustained points pool even when no lock wounds", () => {
  const graze = { roll: 1, force: 0, sustained: 2 };
  const { unit, results } = skirmish.woundUnit(squad(), [graze, graze]);
  expect(results.map(({ hp }) => hp)).toEqual([5, 4]);
  expect(unit.sustainedPool).toBe(1);
});

test.each([
  [3, 2, 5, 2],
  [3, 3, 4, 0],
  [3, 7, 3, 1],
  [0, 2, 3, 0],
  [1, 99, 0, 0],
])("S17: at Resolve %i, %i points leave %i HP and a pool of %i", (resolve, points, hp, sustainedPool) => {
  expect(skirmish.sustainUnit(squad({ resolve }), points)).toEqual({ resolve, hp, sustainedPool });
});

test("S17: a unit is defeated at 0 HP, never below, and ignores what follows", () => {
  const shot = { roll: 6, force: 4, grievous: true, sustained: 1 };
  const damage = skirmish.woundUnit(squad({ hp: 1 }), [shot, shot]);
  expect(damage).toMatchObject({
    defeated: true,
    unit: { hp: 0, sustainedPool: 1 },
    results: [{ outcome: "wound" }, { outcome: "ignored" }],
  });
  expect(skirmish.sustainUnit(damage.unit, 1)).toEqual(damage.unit);
});
