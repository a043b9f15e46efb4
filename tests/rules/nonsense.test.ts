import { expect, test } from "vitest";
import {
  facingToward,
  gap,
  heroic,
  inFieldOfFire,
  LIMITS,
  rangeBetween,
  seatPoint,
  skirmish,
} from "../../src/rules/index.ts";
import { car, hero, hull, squad, systems, tank } from "./fixtures.ts";

const lock = { facing: "front", force: 2, roll: 3 };
const fire =
  (changes, vehicle = tank()) =>
  () =>
    skirmish.resolveLocks(vehicle, [{ ...lock, ...changes }]);
const volley = { facing: "front", force: 2, shots: 4, lockNumber: 3 };
const blow = { degree: "major", damage: 5, kind: "shooting" };
const attack = { ...blow, level: 3, defence: 3 };

test.each([
  ["locks[0].roll", fire({ roll: 7 })],
  ["locks[0].roll", fire({ roll: 0 })],
  ["locks[0].roll", fire({ roll: undefined })],
  ["locks[0].roll", fire({ roll: 7 }, tank({ hp: 0 }))],
  ["locks[0].facing", fire({ facing: "top" })],
  ["locks[0].facing", fire({ facing: "constructor" })],
  ["locks[0].force", fire({ force: Number.NaN })],
  ["locks[0].force", fire({ force: "2" })],
  ["locks[0].critical", fire({ critical: "false" })],
  ["locks[0].sustained", fire({ sustained: -1 })],
  ["locks[0].shieldModifier", fire({ shieldModifier: 0.5 })],
  ["locks[0].die", fire({ die: LIMITS.die + 1 })],
  ["locks.length", () => skirmish.resolveLocks(tank(), Array(LIMITS.shots + 1).fill(lock))],
  ["locks", () => skirmish.woundUnit(squad(), lock)],
  ["vehicle", fire({}, null)],
  ["vehicle.hp", fire({}, tank({ hp: LIMITS.stat + 1 }))],
  ["vehicle.shieldLoss", fire({}, tank({ shieldLoss: undefined }))],
  ["vehicle.facings.front", fire({}, tank({ facings: {} }))],
  ["vehicle.systems.core.condition", fire({}, tank({ systems: systems({ core: { condition: "bent" } }) }))],
  [
    "vehicle.systems.core.major.shield",
    fire({}, tank({ systems: systems({ core: { condition: "minor", major: { shield: Number.NaN } } }) })),
  ],
  ["system", () => skirmish.repair(tank(), { system: "sails" })],
  ["points", () => skirmish.sustain(tank(), -1)],
  ["unit.resolve", () => skirmish.sustainUnit(squad({ resolve: 1.5 }), 1)],
  ["volley.shots", () => skirmish.odds(tank(), { ...volley, shots: 1e9 })],
  ["lockNumber", () => skirmish.odds(tank(), { ...volley, lockNumber: Number.NaN })],
  ["targetCount", () => skirmish.splitShots(4, LIMITS.targets + 1)],
  ["roll", () => skirmish.targetLock(7, 3)],
  ["outcome", () => heroic.degreeOf(Number.NaN)],
  ["degree", () => heroic.strikeVehicle(car(), { ...blow, degree: "huge" })],
  ["kind", () => heroic.strikeVehicle(car(), { ...blow, kind: "__proto__" })],
  ["damage", () => heroic.strikeVehicle(car(), { ...blow, damage: -1 })],
  ["vehicle.structure", () => heroic.strikeVehicle(car({ structure: Infinity }), blow)],
  ["character.stamina", () => heroic.strikeCharacter(hero({ stamina: -1 }), blow)],
  ["effect", () => heroic.vehicleEffect("maim", "major")],
  ["exposure", () => heroic.seatArmor("roof", 4)],
  ["rolls.attack", () => heroic.attackVehicle(car(), attack, { attack: 6, effect: 0 })],
  ["rolls.effect", () => heroic.attackCharacter(hero(), attack, { attack: 0, effect: -6 })],
  ["roll", () => heroic.crash(car(), { material: 5, roll: 6 })],
  ["material", () => heroic.crash(car(), { material: -1, roll: 0 })],
  ["hull.rotation", () => facingToward(hull({ rotation: Number.NaN }), { x: 0, y: 0 })],
  ["point.y", () => facingToward(hull(), { x: 0 })],
  ["b.radius", () => gap(hull(), { x: 0, y: 0, radius: -1 })],
  ["facings", () => inFieldOfFire(hull(), ["top"], { x: 0, y: 0 })],
  ["pixelsPerUnit", () => rangeBetween(hull(), hull(), { pixelsPerUnit: 0, rise: 0 })],
  ["index", () => seatPoint(hull(), 4, 4, 50)],
])("nonsense in %s is refused by name (%#)", (field, call) => expect(call).toThrow(`${field} must be`));

test("a refusal says what was wanted and what was given", () => {
  expect(fire({ roll: 7 })).toThrow("locks[0].roll must be a whole number from 1 to 6, not 7");
});

test("everything at its limit is accepted, and the result can be hit again", () => {
  const { stat, die, shots } = LIMITS;
  const locks = Array(shots).fill({ facing: "front", force: stat, sustained: stat, die, roll: die });
  const { vehicle } = skirmish.resolveLocks(tank({ shield: stat, resolve: stat, hp: stat }), locks);
  expect(skirmish.resolveLocks(vehicle, locks).vehicle).toMatchObject({ hp: 801, shieldLoss: 200_000 });
});
