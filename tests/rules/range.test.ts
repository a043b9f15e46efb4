import fc from "fast-check";
import { expect, test } from "vitest";
import { FACINGS, gap, gapToSegment, inRange, rangeBetween, side } from "../../src/rules/index.ts";
import { anyHull, hull, QUICK } from "./fixtures.ts";

test.each([
  ["hulls side by side", hull({ x: 300 }), 200],
  ["hulls corner to corner", hull({ x: 130, y: 240 }), 50],
  ["a turned hull", hull({ x: 300, rotation: 90 }), 150],
  ["a corner pointing at a flank", hull({ x: 300, length: 100, rotation: 45 }), 250 - 50 * Math.SQRT2],
  ["hulls that touch", hull({ x: 100 }), 0],
  ["hulls that cross with no corner inside", hull({ rotation: 90 }), 0],
  ["one hull inside another", hull({ width: 10, length: 10 }), 0],
  ["a circle off a corner", { x: 80, y: 140, radius: 20 }, 30],
  ["a circle inside", { x: 0, y: 0, radius: 5 }, 0],
])("B4: the gap between %s", (_, other, expected) => {
  expect(gap(hull(), other)).toBeCloseTo(expected, 8);
  expect(gap(other, hull())).toBeCloseTo(expected, 8);
});

test("B4: the gap between hulls is the least over points of one outline", () => {
  fc.assert(
    fc.property(anyHull, anyHull, (first, second) => {
      const samples = [
        [first, second],
        [second, first],
      ].flatMap(([from, to]) =>
        FACINGS.map((facing) => side(from, facing)).flatMap(({ a, b }) =>
          Array.from({ length: 41 }, (_, i) =>
            gap(to, { x: a.x + ((b.x - a.x) * i) / 40, y: a.y + ((b.y - a.y) * i) / 40, radius: 0 }),
          ),
        ),
      );
      expect(gap(first, second)).toBeCloseTo(Math.min(...samples), 5);
    }),
    QUICK,
  );
});

test("B4: range is in scene units, takes in elevation, and is not rounded", () => {
  const [a, b] = [
    { x: 0, y: 0, radius: 50 },
    { x: 400, y: 0, radius: 50 },
  ];
  expect(rangeBetween(a, b, { pixelsPerUnit: 100, rise: 0 })).toBe(3);
  expect(rangeBetween(a, b, { pixelsPerUnit: 100, rise: -4 })).toBe(5);
  expect(rangeBetween(a, b, { pixelsPerUnit: 80, rise: 0 })).toBe(3.75);
});

test.each([
  [12, 12, true],
  [0.1 + 0.2, 0.3, true],
  [12.001, 12, false],
  [0, 0, true],
  [1, 0, false],
  [1e9, null, true],
])("B4: a gap of %f against range %s is in range: %s", (distance, range, expected) =>
  expect(inRange(distance, range)).toBe(expected),
);

test.each([
  ["runs alongside", 80, -500, 80, 500, 30],
  ["runs right through", -500, 0, 500, 0, 0],
  ["points at the nose", 0, 140, 0, 900, 40],
  ["passes a corner", 250, 0, 0, 250, 100 / Math.SQRT2],
  ["has no length", 0, 130, 0, 130, 30],
])("H24: the gap to a wall that %s", (_, ax, ay, bx, by, expected) => {
  expect(gapToSegment(hull(), { a: { x: ax, y: ay }, b: { x: bx, y: by } })).toBeCloseTo(expected, 8);
});
