import fc from "fast-check";
import { expect, test } from "vitest";
import { skirmish } from "../../src/rules/index.ts";
import { anyHit, anyTank, facings, frozen, int, QUICK, systems, tank } from "./fixtures.ts";

const lock = (roll, changes = {}) =>
  frozen({ facing: "front", force: 2, ...(roll === "critical" ? { critical: true } : { roll }), ...changes });
const fire = (vehicle, rolls, changes) =>
  skirmish.resolveLocks(
    vehicle,
    rolls.map((roll) => lock(roll, changes)),
  );
const column = ({ results }, field) => results.map((result) => result[field]);
const anyLocks = fc.array(
  fc.tuple(anyHit, int(1, 4), fc.boolean()).map(([hit, roll, critical]) => ({ ...hit, roll, critical })),
);

test("S4 to S12: the worked example", () => {
  const damage = fire(tank(), [1, 3, 2, 5, 3, "critical", 6, 6]);
  expect(damage.results.map(({ total, outcome, condition, hp }) => [total, outcome, condition, hp])).toEqual([
    [3, "none", "undamaged", 3],
    [5, "minor", "minor", 3],
    [4, "minor", "minor", 3],
    [7, "major", "major", 2],
    [5, "minor", "major", 2],
    [8, "major", "major", 1],
    [8, "major", "major", 0],
    [undefined, "ignored", "major", 0],
  ]);
  expect(damage.destroyed).toBe(true);
});

test("S4: a result holds all that its line on the card needs", () => {
  expect(fire(tank(), [5]).results).toEqual([
    {
      outcome: "major",
      roll: 5,
      critical: false,
      force: 2,
      total: 7,
      minor: 4,
      major: 7,
      system: "weapons",
      condition: "major",
      hp: 2,
    },
  ]);
});

test("S3, S4: locks entered one at a time end just as a volley does", () => {
  fc.assert(
    fc.property(anyTank, anyLocks, (start, locks) => {
      const singly = locks.reduce((vehicle, each) => skirmish.resolveLocks(vehicle, [each]).vehicle, start);
      expect(skirmish.resolveLocks(start, locks).vehicle).toEqual(singly);
    }),
    QUICK,
  );
});

test.each([
  [4, 3, 1, "none", 3],
  [4, 3, 2, "minor", 3],
  [4, 3, 4, "minor", 3],
  [4, 3, 5, "major", 2],
  [4, 0, 1, "none", 3],
  [4, 0, 2, "major", 2],
  [0, 0, 1, "major", 2],
])("S5: Shield %i, Resolve %i, a roll of %i + 2 is %s", (shield, resolve, roll, outcome, hp) => {
  expect(fire(tank({ shield, resolve }), [roll])).toMatchObject({
    results: [{ outcome }],
    vehicle: { hp },
    destroyed: false,
  });
});

test.each([
  ["front", "weapons"],
  ["right", "drive"],
  ["left", "drive"],
  ["rear", "core"],
])("S6, S15: a hit on the %s damages %s alone", (facing, system) => {
  expect(fire(tank(), [3], { facing }).vehicle.systems).toEqual(systems({ [system]: { condition: "minor" } }));
});

test.each([
  ["minor", 1, "minor", 3],
  ["minor", 3, "minor", 3],
  ["minor", 6, "major", 2],
  ["major", 3, "major", 3],
  ["major", 6, "major", 2],
])("S7: %s, then a roll of %i, leaves %s and %i HP", (before, roll, condition, hp) => {
  const { vehicle } = fire(tank({ systems: systems({ weapons: { condition: before } }) }), [roll]);
  expect(vehicle).toMatchObject({ hp, systems: { weapons: { condition } } });
});

test("S7, S8: no lock mends a system, and only a Major costs HP", () => {
  const rank = ({ condition }) => skirmish.CONDITIONS.indexOf(condition);
  fc.assert(
    fc.property(anyTank, anyLocks, (start, locks) => {
      const { vehicle, results } = skirmish.resolveLocks(start, locks);
      for (const id of Object.keys(start.systems))
        expect(rank(vehicle.systems[id])).toBeGreaterThanOrEqual(rank(start.systems[id]));
      expect(start.hp - vehicle.hp).toBe(results.filter(({ outcome }) => outcome === "major").length);
    }),
    QUICK,
  );
});

test("S9: a Critical counts the die's maximum, and can still fall short", () => {
  const heavy = tank({ shield: 9, resolve: 2 });
  expect(fire(heavy, ["critical"]).results).toMatchObject([{ roll: 6, total: 8, outcome: "none", critical: true }]);
  expect(fire(heavy, ["critical"], { die: 8 }).results).toMatchObject([{ roll: 8, total: 10, outcome: "minor" }]);
  expect(fire(heavy, [1], { critical: true }).results).toMatchObject([{ roll: 6 }]);
});

test("S10, S14: Sustained lowers Shield after each lock is compared", () => {
  const damage = fire(tank({ shield: 9, resolve: 2 }), ["critical", "critical", "critical"], { sustained: 1 });
  expect(column(damage, "minor")).toEqual([9, 8, 7]);
  expect(column(damage, "outcome")).toEqual(["none", "minor", "minor"]);
  expect(skirmish.shieldSum(damage.vehicle, "front").total).toBe(6);
});

test("S14: the killing lock deals its points, an ignored one does not, and the count may pass Shield", () => {
  expect(fire(tank({ hp: 1 }), [6, 6], { sustained: 5 }).vehicle.shieldLoss).toBe(5);
});

test("S10, S12, S14: points by hand lower Shield, but not a wreck's", () => {
  expect(skirmish.sustain(tank({ shieldLoss: 1 }), 9)).toEqual(tank({ shieldLoss: 10 }));
  expect(skirmish.sustain(tank({ hp: 0 }), 9)).toEqual(tank({ hp: 0 }));
});

test("S11: Grievous does nothing to a vehicle", () => {
  expect(fire(tank(), [1, 3, 6], { grievous: true })).toEqual(fire(tank(), [1, 3, 6]));
});

test("S12: the killing result is finished, and later ones touch nothing", () => {
  const { vehicle } = skirmish.resolveLocks(tank({ hp: 1 }), [lock(6), lock(6, { facing: "rear" })]);
  expect(vehicle).toEqual(tank({ hp: 0, systems: systems({ weapons: { condition: "major" } }) }));
  expect(fire(vehicle, [6])).toMatchObject({ vehicle, destroyed: true, results: [{ outcome: "ignored" }] });
});

test("S13: a penalty earned by one lock helps the next", () => {
  const brittle = tank({ systems: systems({ weapons: { condition: "undamaged", minor: { shield: 1, resolve: 2 } } }) });
  expect(fire(brittle, [2, 2]).results).toMatchObject([
    { minor: 4, major: 7, outcome: "minor" },
    { minor: 3, major: 4, outcome: "major" },
  ]);
});

test.each(["__proto__", "constructor", "toString"])("S15: a system may be called %s", (id) => {
  const odd = tank({
    facings: facings({ front: { system: id } }),
    systems: systems({ [id]: { condition: "undamaged" } }),
  });
  const { vehicle } = fire(odd, [6]);
  expect(Object.entries(vehicle.systems)).toContainEqual([id, { condition: "major" }]);
  expect(Object.entries(skirmish.repair(vehicle, { system: id }).systems)).toEqual(Object.entries(odd.systems));
  expect(skirmish.PRESET_PENALTIES[id]).toBeUndefined();
  expect(() => fire(tank({ facings: odd.facings }), [6])).toThrow("vehicle.facings.front.system");
});

test.each([
  [0, 4],
  [4, 0],
  [9, 0],
])("S13: Shield 5 less a penalty of 1 and %i lost is %i, before any facing", (shieldLoss, expected) => {
  const vehicle = tank({ shield: 5, shieldLoss });
  const core = { condition: "major", major: { shield: 1 } };
  const front = { ...vehicle.facings.front, shield: 2 };
  const damaged = { ...vehicle, systems: { ...vehicle.systems, core }, facings: { ...vehicle.facings, front } };
  expect(skirmish.currentShield(damaged)).toBe(expected);
});
