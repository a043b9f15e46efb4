import fc from "fast-check";
import { expect, test } from "vitest";
import { heroic } from "../../src/rules/index.ts";
import { car, hero, int, QUICK, sum } from "./fixtures.ts";

const even = { level: 3, defence: 3, damage: 6, kind: "shooting" };
const close = (chance) => expect.closeTo(chance, 12);

test("an even attack on a vehicle, by hand", () => {
  // The effect test is 6 against 5: it succeeds on 26 throws of 36, and is major or better on 10.
  expect(heroic.vehicleOdds(car(), even)).toEqual({
    degree: { failure: 15 / 36, marginal: 6 / 36, moderate: 9 / 36, major: 5 / 36, massive: 1 / 36 },
    hit: 21 / 36,
    effect: { slam: 0, stun: close((5 / 36) * (26 / 36)), kill: close((1 / 36) * (26 / 36)) },
    disabled: close((6 / 36) * (10 / 36)),
    canHurt: true,
  });
});

test("an even attack on a passenger, by hand", () => {
  // The effect test is 6 against 4: it is moderate or better on 26 throws of 36, and major or better on 15.
  expect(heroic.characterOdds(hero(), { ...even, passenger: true, armor: 4 })).toMatchObject({
    hit: 6 / 36,
    effect: { slam: 0, stun: close((5 / 36) * (26 / 36)), kill: close((1 / 36) * (26 / 36)) },
    disabled: close((5 * 15 + 26) / 1296),
  });
});

test("H13's setting changes the odds", () => {
  expect(heroic.vehicleOdds(car({ structure: 8 }), even).effect.stun).toBeGreaterThan(0);
  expect(heroic.vehicleOdds(car({ structure: 8 }), even, { structureBefore: true }).effect.stun).toBe(0);
});

test.each([
  ["Armor stops it", {}, { damage: 3 }, false],
  ["it does no damage, but can stun", {}, { damage: 4 }, true],
  ["it does no damage to something sturdy", { structure: 8 }, { damage: 4 }, false],
  ["it only drains", {}, { damage: 0, draining: true }, true],
  ["it only bleeds, and the cap is used", { speedLoss: 2 }, { damage: 0, bleeding: true }, false],
  ["it can never hit", {}, { defence: 9 }, false],
])("whether a weapon can hurt when %s", (_, vehicle, attack, expected) => {
  expect(heroic.vehicleOdds(car(vehicle), { ...even, ...attack }).canHurt).toBe(expected);
});

test("a character whose resistance stops the weapon cannot be hurt", () => {
  expect(heroic.characterOdds(hero({ resistance: 7 }), even).canHurt).toBe(false);
});

test("the odds equal a count over all four dice", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = faces.flatMap((mine) => faces.map((theirs) => mine - theirs));
  const anyAttack = fc.record({
    level: int(0, 8),
    defence: int(0, 6),
    damage: int(2, 10),
    kind: fc.constantFrom(...heroic.KINDS),
    calledShot: fc.boolean(),
  });
  fc.assert(
    fc.property(
      int(1, 11).map((structure) => car({ structure })),
      anyAttack,
      (target, blow) => {
        const results = throws.flatMap((attack) =>
          throws.map((effect) => heroic.attackVehicle(target, blow, { attack, effect })),
        );
        const share = (holds) => results.filter(holds).length / results.length;
        const odds = heroic.vehicleOdds(target, blow);
        expect(odds.hit).toBe(share(({ hit }) => hit));
        expect(odds.disabled).toBe(share(({ vehicle }) => vehicle.structure === 0));
        expect(sum(Object.values(odds.effect))).toBeCloseTo(
          share(({ effectResult }) => effectResult?.outcome >= 0),
          12,
        );
      },
    ),
    { ...QUICK, numRuns: 25 },
  );
});
