import { describe, expect, test } from "vitest";
import { skirmishForces } from "../../packs/skirmish/forces.ts";
import { killChance } from "../../packs/skirmish/matchups.ts";
import { FACINGS } from "../../packs/weapons.ts";

const { vehicles, units } = skirmishForces();
const named = (word) => vehicles.find(({ name }) => name.startsWith(word));
const kill = (attacker, target, facing = "front") => killChance(attacker, target, facing, 3);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const best = (vehicle, measure) => Math.max(...vehicle.items.map(({ system }) => measure(system)));
const toughness = (vehicle, facings) =>
  -sum(vehicles.flatMap((attacker) => facings.map((facing) => kill(attacker, vehicle, facing))));

/** Whether `attacker`, nose on, is likelier to kill through this facing than to be killed by the guns that bear on it. */
function winsFrom(attacker, target, facing) {
  const bearing = { ...target, items: target.items.filter(({ system }) => system.fieldOfFire[facing]) };
  return kill(attacker, target, facing) > Math.max(0.25, kill(bearing, attacker));
}

/** A faster vehicle chooses the facing. Any other has to take the front. */
function beats(attacker, target) {
  const facings = attacker.system.move > target.system.move ? FACINGS : ["front"];
  return facings.some((facing) => winsFrom(attacker, target, facing));
}

test("killChance agrees with a sum done by hand", () => {
  // One missile at Aim 4 and Force 7 always beats Shield 3 + Resolve 2, so HP 2 goes with two locks in two shots.
  const buggy = named("Dust Devil");
  expect(killChance({ ...buggy, items: buggy.items.slice(0, 1) }, buggy, "front", 2)).toBeCloseTo((4 / 6) ** 2, 10);
});

describe.each(vehicles)("$name", (vehicle) => {
  const others = vehicles.filter((other) => other !== vehicle);

  test("can be destroyed from the front by at least four others", () => {
    expect(others.filter((other) => kill(other, vehicle) > 0.01).length).toBeGreaterThanOrEqual(4);
  });

  test("beats at least two others, and is beaten by at least two", () => {
    expect(others.filter((other) => beats(vehicle, other)).length).toBeGreaterThanOrEqual(2);
    expect(others.filter((other) => beats(other, vehicle)).length).toBeGreaterThanOrEqual(2);
  });

  test("is no safer from behind than from the front", () => {
    expect(toughness(vehicle, ["rear"])).toBeLessThanOrEqual(toughness(vehicle, ["front"]));
  });

  test("has reason to fear some unit", () => {
    expect(Math.max(...units.map((unit) => kill(unit, vehicle, "rear")))).toBeGreaterThan(1 / 3);
  });
});

const hasTurret = (vehicle) => vehicle.items.some(({ system }) => Object.values(system.fieldOfFire).every(Boolean));
const firepower = (vehicle) => sum(vehicles.map((target) => kill(vehicle, target)));

test.each([
  ["Bulwark", "all-round fire", (v) => (hasTurret(v) ? firepower(v) : 0)],
  ["Longspur", "killing a battle tank head on", (v) => kill(v, named("Bulwark"))],
  ["Drover", "surviving at Move 10 or more", (v) => (v.system.move >= 10 ? toughness(v, FACINGS) : -Infinity)],
  ["Skitter", "Aim", (v) => v.system.aim],
  ["Hailstone", "range", (v) => best(v, ({ range }) => range)],
  ["Heron", "stripping Shield", (v) => v.system.aim * best(v, ({ shots, sustained = 0 }) => shots * sustained)],
  ["Ziggurat", "surviving", (v) => toughness(v, FACINGS)],
  ["Sirocco", "firepower at Move 10 or more", (v) => (v.system.move >= 10 ? firepower(v) : 0)],
  ["Kiln", "killing units", (v) => sum(units.map((unit) => kill(v, unit)))],
  ["Thresher", "killing a buggy in one volley", (v) => killChance(v, named("Dust Devil"), "front", 1)],
  ["Dust Devil", "speed", (v) => v.system.move],
  ["Mattock", "Shield at the front", (v) => v.system.shield + v.system.facings.front.shield],
])("the %s is the best at %s", (name, _role, score) => {
  const rivals = vehicles.filter((vehicle) => vehicle !== named(name));
  expect(score(named(name))).toBeGreaterThan(Math.max(...rivals.map(score)));
});
