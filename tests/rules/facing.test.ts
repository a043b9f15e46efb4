import fc from "fast-check";
import { expect, test } from "vitest";
import {
  contains,
  corners,
  FACINGS,
  facingToward,
  fieldOfFireOutline,
  gap,
  gapToSegment,
  inFieldOfFire,
  side,
  sightPoints,
} from "../../src/rules/index.ts";
import { anyHull, anyPoint, hull, int, QUICK } from "./fixtures.ts";

const dot = (point) => ({ x: point.x, y: point.y, radius: 0 });
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test.each([
  [0, 0, 500, "front"],
  [0, -500, 0, "right"],
  [0, 0, -500, "rear"],
  [0, 500, 0, "left"],
  [90, -500, 0, "front"],
  [90, 0, -500, "right"],
  [180, 0, -500, "front"],
  [270, 500, 0, "front"],
  [-90, 500, 0, "front"],
  [45, -500, 500, "front"],
  [450, -500, 0, "front"],
])("B1: at rotation %i, (%i, %i) lies off the %s", (rotation, x, y, facing) => {
  expect(facingToward(hull({ rotation }), { x, y })).toBe(facing);
});

test("B1: a hull is a rectangle turned about its centre, and any other token is a circle", () => {
  expect(corners(hull({ x: 10, rotation: 90 }))).toEqual([
    near(-90, 50),
    near(-90, -50),
    near(110, -50),
    near(110, 50),
  ]);
  expect(contains(hull(), { x: 50, y: 100 })).toBe(true);
  expect(contains(hull(), { x: 51, y: 0 })).toBe(false);
  expect(contains(hull({ rotation: 90 }), { x: 99, y: 0 })).toBe(true);
  expect(contains({ x: 0, y: 0, radius: 50 }, { x: 30, y: 40 })).toBe(true);
  expect(contains({ x: 0, y: 0, radius: 50 }, { x: 40, y: 40 })).toBe(false);
});

test("B2: no side is closer to the attack than the one that is hit", () => {
  fc.assert(
    fc.property(anyHull, anyPoint, (shape, point) => {
      const gaps = FACINGS.map((facing) => gapToSegment(dot(point), side(shape, facing)));
      expect(gaps[FACINGS.indexOf(facingToward(shape, point))]).toBeCloseTo(Math.min(...gaps), 5);
    }),
    QUICK,
  );
});

test.each([
  ["a long hull has a long flank", 60, 99, "left"],
  ["just ahead of the 45 degree line", 150, 200.001, "front"],
  ["just behind it", 150, 199.999, "left"],
  ["front wins a tie with a side", -150, 200, "front"],
  ["rear wins a tie with a side", 150, -200, "rear"],
  ["a ten-millionth of a pixel is still a tie", 150.0000001, 200, "front"],
  ["right wins a tie with left", 0, 0, "right"],
  ["inside the hull, the nearest side", 0, -80, "rear"],
])("B3: %s", (_, x, y, facing) => {
  expect(facingToward(hull(), { x, y })).toBe(facing);
});

test("B3: ties hold at every rotation", () => {
  for (let rotation = 0; rotation < 360; rotation++) {
    const turned = hull({ x: 1234.5, y: 987.25, rotation });
    const offCorners = corners({ ...turned, width: 300, length: 400 });
    expect(offCorners.map((point) => facingToward(turned, point))).toEqual(["front", "front", "rear", "rear"]);
    expect(facingToward({ ...turned, length: 100 }, turned)).toBe("front");
  }
});

test("B5: a weapon bears only out of its facings, and a turret all round", () => {
  const behind = { x: 0, y: -500 };
  expect(inFieldOfFire(hull(), ["front", "left"], behind)).toBe(false);
  expect(inFieldOfFire(hull(), ["rear"], behind)).toBe(true);
  expect(inFieldOfFire(hull(), FACINGS, behind)).toBe(true);
  expect(inFieldOfFire(hull(), [], behind)).toBe(false);
});

test("B5: the drawn wedge ends at the weapon's reach, inside the facing that B3 rules", () => {
  fc.assert(
    fc.property(anyHull, fc.constantFrom(...FACINGS), int(10, 900), (shape, facing, reach) => {
      const outline = fieldOfFireOutline(shape, facing, reach);
      expect({ a: outline[0], b: outline.at(-1) }).toEqual(side(shape, facing));
      for (const point of outline.slice(1, -1)) expect(gap(shape, dot(point))).toBeCloseTo(reach, 5);
      for (const point of outline.slice(2, -2)) expect(facingToward(shape, point)).toBe(facing);
    }),
    QUICK,
  );
});

test.each([
  ["a hull", hull({ rotation: 30 }), null, 100 * 200 + 600 * 50 + Math.PI * 50 ** 2],
  ["a circle, whatever the facing", { x: 5, y: 5, radius: 25 }, "front", Math.PI * 75 ** 2],
  ["one flank", hull({ rotation: 30 }), "left", 200 * 50 + (Math.PI * 50 ** 2) / 4],
])("B5: the outline covers the right area for %s", (_, shape, facing, expected) => {
  const points = fieldOfFireOutline(shape, facing, 50);
  const area = points.reduce((total, b, i) => total + (points.at(i - 1).x * b.y - b.x * points.at(i - 1).y) / 2, 0);
  expect(area / expected).toBeCloseTo(1, 2);
});

test("B6: sight lines end at the centre, then at four points just inside the outline", () => {
  expect(sightPoints(hull())).toEqual([near(0, 0), near(48, 98), near(-48, 98), near(-48, -98), near(48, -98)]);
  expect(sightPoints({ x: 0, y: 0, radius: 50 })).toEqual([
    near(0, 0),
    near(0, 48),
    near(-48, 0),
    near(0, -48),
    near(48, 0),
  ]);
  expect(sightPoints(hull({ width: 1, length: 1 })).every((point) => point.x === 0 && point.y === 0)).toBe(true);
});
