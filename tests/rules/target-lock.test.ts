import fc from "fast-check";
import { expect, test } from "vitest";
import { skirmish } from "../../src/rules/index.ts";
import { int, QUICK, sum } from "./fixtures.ts";

test("S2, B7: the lock number is Aim, plus the modifier, less Cover", () => {
  expect(skirmish.lockNumber({ aim: 4, modifier: 1, cover: 2 })).toBe(3);
  expect(skirmish.lockNumber({ aim: 1, modifier: -2, cover: 2 })).toBe(-3);
});

test.each([
  [-3, "critical miss miss miss miss miss"],
  [1, "critical miss miss miss miss miss"],
  [3, "critical lock lock miss miss miss"],
  [5, "critical lock lock lock lock miss"],
  [9, "critical lock lock lock lock miss"],
])("S1, S2: at lock number %i the six faces give %s", (lockNumber, expected) => {
  expect([1, 2, 3, 4, 5, 6].map((roll) => skirmish.targetLock(roll, lockNumber)).join(" ")).toBe(expected);
});

test.each([
  [6, 3, [2, 2, 2]],
  [5, 3, [2, 2, 1]],
  [1, 3, [1, 0, 0]],
  [4, 1, [4]],
])("B10: %i shots over %i targets", (shots, targets, expected) =>
  expect(skirmish.splitShots(shots, targets)).toEqual(expected),
);

test("B10: a split keeps every shot, and is as even as can be", () => {
  fc.assert(
    fc.property(int(0, 100), int(1, 50), (shots, targets) => {
      const split = skirmish.splitShots(shots, targets);
      expect([split.length, sum(split)]).toEqual([targets, shots]);
      expect(Math.max(...split) - Math.min(...split)).toBeLessThanOrEqual(1);
    }),
    QUICK,
  );
});
