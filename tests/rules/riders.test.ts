import fc from "fast-check";
import { expect, test } from "vitest";
import { contains, corners, FACINGS, gap, gapToSegment, seatPoint, setDownSpot, side } from "../../src/rules/index.ts";
import { anyHull, hull, int, QUICK } from "./fixtures.ts";

const seats = (shape, count, size) => Array.from({ length: count }, (_, index) => seatPoint(shape, index, count, size));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const closest = (points) => Math.min(...points.flatMap((a, i) => points.slice(i + 1).map((b) => apart(a, b))));
const wall = (ax, ay, bx, by) => ({ a: { x: ax, y: ay }, b: { x: bx, y: by } });
const box = (shape) => FACINGS.map((facing) => side(shape, facing));
const rider = { x: 20, y: 10, radius: 25 };
const open = { walls: [], occupied: [] };

test("seats lie inside the hull, each in its own place, with none ahead of the first", () => {
  fc.assert(
    fc.property(anyHull, int(1, 12), int(10, 200), (shape, count, size) => {
      const points = seats(shape, count, size);
      const fromNose = points.map((point) => gapToSegment({ ...point, radius: 0 }, side(shape, "front")));
      expect(points.every((point) => contains(shape, point))).toBe(true);
      expect(closest(points)).toBeGreaterThan(0);
      expect(fromNose[0]).toBeCloseTo(Math.min(...fromNose));
      if (size < shape.length * 0.75) expect(fromNose[0] - size / 2).toBeCloseTo(shape.length / 4);
    }),
    QUICK,
  );
});

test("riders sit in one column while they fit, and in two when that overlaps less", () => {
  const columns = (points) => new Set(points.map(({ x }) => Math.round(x))).size;
  expect(columns(seats(hull(), 2, 50))).toBe(1);
  expect(columns(seats(hull(), 6, 50))).toBe(2);
  expect(closest(seats(hull(), 6, 50))).toBeCloseTo(50);
  expect(columns(seats(hull(), 6, 100))).toBe(1);
});

test("seats move and turn with the hull", () => {
  const { x, y } = seatPoint(hull(), 1, 4, 50);
  const moved = seatPoint(hull({ x: 500, y: 300, rotation: 90 }), 1, 4, 50);
  expect(moved).toEqual({ x: expect.closeTo(500 - y), y: expect.closeTo(300 + x) });
});

test("W6: a rider is set down straight out of the nearest side", () => {
  expect(setDownSpot(hull(), rider, open)).toEqual({ x: expect.closeTo(77), y: expect.closeTo(10) });
});

test("W6: never through a wall", () => {
  const spot = setDownSpot(hull(), rider, { ...open, walls: [wall(55, -900, 55, 900)] });
  expect(spot).toEqual({ x: expect.closeTo(-77), y: expect.closeTo(10) });
});

test("W6: nor on the far side of a wall that runs between the rider and the hull's centre", () => {
  expect(setDownSpot(hull(), rider, { ...open, walls: [wall(10, -900, 10, 900)] })).toBeNull();
});

test("W6: walls tight around the hull leave no spot", () => {
  expect(setDownSpot(hull(), rider, { ...open, walls: box(hull({ width: 110, length: 210 })) })).toBeNull();
});

test("W6: a taken spot will do when there is no other", () => {
  const crowd = { x: 0, y: 0, radius: 5000 };
  expect(setDownSpot(hull(), rider, { ...open, occupied: [crowd] })).toEqual(setDownSpot(hull(), rider, open));
});

test("W6: riders set down in turn stand clear of the hull and of each other, inside the yard", () => {
  fc.assert(
    fc.property(anyHull, int(10, 50), (shape, radius) => {
      const yard = { ...shape, width: shape.width + 450, length: shape.length + 450, rotation: shape.rotation };
      const occupied = [];
      for (const seat of [...seats(shape, 3, radius * 2), corners(shape)[0]]) {
        const placed = { ...setDownSpot(shape, { ...seat, radius }, { walls: box(yard), occupied }), radius };
        expect([shape, ...occupied].every((other) => gap(placed, other) > 0)).toBe(true);
        expect(contains(yard, placed)).toBe(true);
        occupied.push(placed);
      }
    }),
    { ...QUICK, numRuns: 30 },
  );
});
