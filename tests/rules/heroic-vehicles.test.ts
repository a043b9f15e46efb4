import fc from "fast-check";
import { expect, test } from "vitest";
import { heroic } from "../../src/rules/index.ts";
import { car, int, QUICK } from "./fixtures.ts";

const hit = (degree, kind, damage, more = {}) => ({ degree, kind, damage, ...more });
const strike = (structure, ...blow) => heroic.strikeVehicle(car({ structure }), hit(...blow));
const called = { calledShot: true };

test.each([
  [10, "major", "shooting", 6, {}, 8, "tooSturdy"],
  [10, "major", "shooting", 7, {}, 7, { effect: "stun", level: 7, against: 7 }],
  [10, "major", "shooting", 6, called, 8, { effect: "stun", level: 6, against: 8 }],
  [7, "major", "bashing", 4, {}, 7, { effect: "slam", level: 4, against: 7 }],
  [7, "massive", "shooting", 3, called, 7, "absorbed"],
  [7, "massive", "slashing", 6, {}, 5, { effect: "kill", level: 6, against: 5 }],
  [7, "marginal", "shooting", 9, { draining: true }, 7, "notOffered"],
  [2, "massive", "shooting", 9, {}, 0, "disabled"],
])("H10 to H13, worked example: Structure %i, %s %s %i %j", (before, degree, kind, damage, more, after, next) => {
  const result = strike(before, degree, kind, damage, more);
  expect(result.vehicle.structure).toBe(after);
  expect([result.effectTest, result.noTest]).toEqual(typeof next === "string" ? [null, next] : [next, null]);
  expect(heroic.currentArmor(result.vehicle)).toBe(more.draining ? 3 : 4);
});

test("H3: a marginal hit is halved and rounded down before Armor", () => {
  expect(strike(7, "marginal", "shooting", 11)).toMatchObject({
    dealt: 5,
    armor: 4,
    damage: 1,
    vehicle: { structure: 6 },
  });
});

test.each([
  ["bashing", "slam", "stun"],
  ["blasting", "slam", "stun"],
  ["slashing", "stun", "kill"],
  ["shooting", "stun", "kill"],
])("H3: %s offers %s on a major and %s on a massive", (kind, major, massive) => {
  const offers = heroic.DEGREES.map((degree) => strike(7, degree, kind, 5).effectTest?.effect ?? null);
  expect(offers).toEqual([null, null, null, major, massive]);
});

test.each([
  ["failure", {}],
  ["marginal", called],
  ["moderate", called],
])("H6: a %s with %j misses and changes nothing", (degree, more) => {
  const result = strike(7, degree, "shooting", 9, { ...more, bleeding: true, draining: true });
  expect(result).toMatchObject({ hit: false, vehicle: car(), noTest: "miss", bleeding: null, draining: null });
});

test.each([
  [7, null],
  [8, "tooSturdy"],
])("H10: at Structure %i the test is barred by %s", (structure, noTest) => {
  expect(strike(structure, "major", "bashing", 4).noTest).toBe(noTest);
});

test.each([
  [3, -1, "absorbed"],
  [4, 0, null],
])("H11: damage level %i is %i after Armor", (level, damage, noTest) => {
  expect(strike(7, "major", "bashing", level)).toMatchObject({ damage, noTest, vehicle: { structure: 7 } });
});

test.each([
  [8, { noTest: "tooSturdy" }],
  [7, { effectTest: { level: 6, against: 7 } }],
  [2, { noTest: "disabled" }],
])("H12, H13: with the setting, Structure %i counts as it was before the hit", (structure, expected) => {
  expect(
    heroic.strikeVehicle(car({ structure }), hit("major", "shooting", 6), { structureBefore: true }),
  ).toMatchObject(expected);
});

const DISABLED = [false, "free", true];
const H14 = {
  slam: [
    [true, "free", false],
    [true, "spendMove", false],
    [true, "spendTurnAndTest", false],
    [true, "spendTurnAndTest", false],
  ],
  stun: [[true, "free", false], [true, "spendMove", false], DISABLED, DISABLED],
  kill: [[true, "free", false], [true, "testNow", false], DISABLED, DISABLED],
};
const cells = Object.entries(H14).flatMap(([effect, row]) =>
  [[false, "free", false], ...row].map((cell, column) => [heroic.DEGREES[column], effect, ...cell]),
);

test.each(cells)("H14: a %s %s", (degree, effect, handlingPenalty, driver, disabled) => {
  expect(heroic.vehicleEffect(effect, degree)).toEqual({ handlingPenalty, driver, disabled });
});

function wear(start, trait, hits) {
  let vehicle = start;
  return Array.from({ length: hits }, () => {
    const result = heroic.strikeVehicle(vehicle, hit("moderate", "shooting", 0, { [trait]: true }));
    vehicle = result.vehicle;
    return [heroic.currentSpeed(vehicle), heroic.currentArmor(vehicle), result[trait].applied, result[trait].used];
  });
}

test("H18, H20: Bleeding takes Speed even when Armor stops the hit, but not a third time", () => {
  expect(wear(car(), "bleeding", 3)).toEqual([
    [4, 4, true, 1],
    [3, 4, true, 2],
    [3, 4, false, 2],
  ]);
});

test("H19: the fifth Draining hit takes nothing", () => {
  expect(wear(car({ armor: 6 }), "draining", 5).slice(3)).toEqual([
    [5, 2, true, 4],
    [5, 2, false, 4],
  ]);
});

test("H20: neither value goes below 0", () => {
  expect(wear(car({ speed: 1 }), "bleeding", 2).at(-1)).toEqual([0, 4, false, 1]);
  expect(wear(car({ armor: 0 }), "draining", 1)).toEqual([[5, 0, false, 0]]);
  expect(heroic.currentArmor(car({ armor: 1, armorLoss: 4 }))).toBe(0);
});

test("H5, H20: a hit meets current Armor, and drains it afterwards", () => {
  const result = heroic.strikeVehicle(car({ armorLoss: 1 }), hit("moderate", "shooting", 5, { draining: true }));
  expect(result).toMatchObject({ armor: 3, vehicle: { structure: 5, armorLoss: 2 }, draining: { cap: 4 } });
});

const attack = { level: 5, defence: 3, damage: 6, kind: "shooting" };

test("H12, H14: a whole attack ends with its effect applied", () => {
  expect(heroic.attackVehicle(car(), attack, { attack: 1, effect: 2 })).toMatchObject({
    test: { outcome: 3, degree: "major" },
    damage: 2,
    effectResult: { effect: "stun", level: 6, against: 5, outcome: 3, degree: "major", disabled: true },
    vehicle: { structure: 0 },
  });
});

test("H13: a failed effect test does nothing", () => {
  expect(heroic.attackVehicle(car(), attack, { attack: 1, effect: -2 })).toMatchObject({
    effectResult: { degree: "failure", handlingPenalty: false, driver: "free", disabled: false },
    vehicle: { structure: 5 },
  });
});

test("H22, H24: what is crashed into takes a moderate bashing hit, with no roll", () => {
  const rammed = heroic.attackVehicle(car(), { ...attack, kind: "bashing" }, { attack: "moderate", effect: 5 });
  expect(rammed).toMatchObject({
    test: { outcome: null, degree: "moderate" },
    effectResult: null,
    vehicle: { structure: 5 },
  });
});

test.each([
  ["a marginal success smashes through", {}, 5, 0, 5, 0],
  ["a failure costs the Material level, with no Armor", {}, 6, 0, 5, 6],
  ["or Speed, if that is higher", {}, 2, -4, 5, 5],
  ["but at most twice Speed", { speed: 2 }, 9, 0, 2, 4],
  ["Speed is current Speed", { speedLoss: 2 }, 9, 0, 3, 6],
  ["Structure is tested when it is the lower", { structure: 2 }, 3, 0, 2, 5],
  ["Material may be 0", { speed: 3 }, 0, -4, 3, 3],
  ["a vehicle with no Speed is unhurt", { speed: 0 }, 9, -5, 0, 0],
])("H23: %s", (_, changes, material, roll, level, damage) => {
  const vehicle = car(changes);
  const structure = Math.max(0, vehicle.structure - damage);
  expect(heroic.crash(vehicle, { material, roll })).toMatchObject({
    level,
    damage,
    vehicle: { ...vehicle, structure },
  });
});

test("H21, W7: charging something tough destroys the vehicle", () => {
  expect(heroic.crash(car(), { material: 9, roll: 0 })).toMatchObject({
    degree: "failure",
    damage: 9,
    destroyed: true,
  });
  expect(heroic.crash(car({ structure: 10 }), { material: 9, roll: 0 }).destroyed).toBe(false);
});

test("H11, H13: no strike heals, and each gives either an effect test or the reason for none", () => {
  const anyBlow = fc.record({
    degree: fc.constantFrom(...heroic.DEGREES),
    kind: fc.constantFrom(...heroic.KINDS),
    damage: int(0, 14),
    calledShot: fc.boolean(),
  });
  fc.assert(
    fc.property(int(0, 14), int(0, 8), anyBlow, (structure, armor, blow) => {
      const { vehicle, effectTest, noTest } = heroic.strikeVehicle(car({ structure, armor }), blow);
      expect(vehicle.structure).toBeGreaterThanOrEqual(0);
      expect(vehicle.structure).toBeLessThanOrEqual(structure);
      expect(effectTest === null).toBe(noTest !== null);
    }),
    QUICK,
  );
});
