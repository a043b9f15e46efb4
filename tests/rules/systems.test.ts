import { expect, test } from "vitest";
import { skirmish } from "../../src/rules/index.ts";
import { facings, systems, tank } from "./fixtures.ts";

const preset = (condition) =>
  Object.fromEntries(Object.entries(skirmish.PRESET_PENALTIES).map(([id, listed]) => [id, { condition, ...listed }]));

test("S13: modified Shield is the sum of its five terms", () => {
  const vehicle = tank({
    shield: 9,
    shieldLoss: 3,
    facings: facings({ front: { system: "weapons", shield: 2 } }),
    systems: preset("major"),
  });
  expect(skirmish.shieldSum(vehicle, "front", -1)).toEqual({
    base: 9,
    facing: 2,
    attack: -1,
    lost: 3,
    penalty: 1,
    total: 6,
  });
  expect(skirmish.thresholds(vehicle, "front", -1)).toEqual({ minor: 6, major: 9 });
  expect(skirmish.thresholds(vehicle, "rear")).toEqual({ minor: 5, major: 8 });
});

test("S13: neither Shield nor Resolve goes below 0, and only the whole sum is held there", () => {
  expect(skirmish.thresholds(tank({ shieldLoss: 9 }), "front", 2)).toEqual({ minor: 0, major: 3 });
  const shaken = tank({ systems: systems({ core: { condition: "minor", minor: { resolve: 9 } } }) });
  expect(skirmish.thresholds(shaken, "front")).toEqual({ minor: 4, major: 4 });
});

test.each([
  ["undamaged", { aim: 0, move: 0, shield: 0, resolve: 0 }],
  ["minor", { aim: 1, move: 2, shield: 0, resolve: 0 }],
  ["major", { aim: 2, move: 4, shield: 1, resolve: 0 }],
])("S15: the preset with every system %s counts that condition only, and Drive once", (condition, expected) => {
  expect(skirmish.penalties(tank({ systems: preset(condition) }))).toEqual(expected);
});

test("S15: a system that lists no penalty for its condition has none", () => {
  const vehicle = tank({ systems: systems({ weapons: { condition: "major", minor: { aim: 1 } } }) });
  expect(skirmish.penalties(vehicle).aim).toBe(0);
});

const battered = tank({ hp: 0, shieldLoss: 2, systems: preset("major") });

test.each([
  ["nothing", {}, {}],
  ["one system", { system: "drive" }, { systems: { ...preset("major"), drive: preset("undamaged").drive } }],
  ["Shield", { shield: true }, { shieldLoss: 0 }],
  ["HP", { hp: 3 }, { hp: 3 }],
  ["everything", { systems: true, shield: true, hp: 3 }, { hp: 3, shieldLoss: 0, systems: preset("undamaged") }],
])("S8, S16: repairing %s leaves the rest", (_, what, changed) => {
  expect(skirmish.repair(battered, what)).toEqual({ ...battered, ...changed });
});
