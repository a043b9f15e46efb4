import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS, skirmish } from "../../src/rules/index.ts";
import { anyHit, anyTank, int, QUICK, squad, sum, tank } from "./fixtures.ts";

const close = (chance) => expect.closeTo(chance, 10);

/** Every way that the shots can fall, with its chance, worked out with no help from the rules. */
function everyVolley({ shots, lockNumber, ...hit }, die) {
  const plain = Math.max(0, Math.min(5, lockNumber) - 1);
  const oneShot = [
    { locks: [], chance: (5 - plain) / 6 },
    { locks: [{ ...hit, critical: true }], chance: 1 / 6 },
    ...Array.from({ length: die }, (_, face) => ({ locks: [{ ...hit, roll: face + 1 }], chance: plain / 6 / die })),
  ];
  let volleys = [{ locks: [], chance: 1 }];
  for (let shot = 0; shot < shots; shot++) {
    volleys = volleys.flatMap((a) =>
      oneShot.map((b) => ({ locks: [...a.locks, ...b.locks], chance: a.chance * b.chance })),
    );
  }
  return volleys;
}

const anyVolley = fc
  .tuple(anyHit, int(0, 3), int(-1, 7))
  .map(([hit, shots, lockNumber]) => ({ ...hit, shots, lockNumber }));

test("a vehicle's odds equal brute force through resolveLocks", () => {
  fc.assert(
    fc.property(anyTank, anyVolley, (start, volley) => {
      const hpLost = Array(start.hp + 1).fill(0);
      const condition = { undamaged: 0, minor: 0, major: 0 };
      for (const { locks, chance } of everyVolley(volley, volley.die)) {
        const { vehicle } = skirmish.resolveLocks(start, locks);
        hpLost[start.hp - vehicle.hp] += chance;
        condition[vehicle.systems[vehicle.facings[volley.facing].system].condition] += chance;
      }
      expect(skirmish.odds(start, volley)).toEqual({
        hpLost: hpLost.map(close),
        destroyed: close(hpLost.at(-1)),
        condition: {
          undamaged: close(condition.undamaged),
          minor: close(condition.minor),
          major: close(condition.major),
        },
      });
    }),
    QUICK,
  );
});

test("a unit's odds equal brute force through woundUnit", () => {
  const anySquad = fc.record({ resolve: int(0, 5), hp: int(0, 6), sustainedPool: int(0, 4) }).map(squad);
  fc.assert(
    fc.property(anySquad, anyVolley, (start, volley) => {
      const hpLost = Array(start.hp + 1).fill(0);
      for (const { locks, chance } of everyVolley(volley, 6))
        hpLost[start.hp - skirmish.woundUnit(start, locks).unit.hp] += chance;
      expect(skirmish.unitOdds(start, volley)).toEqual({ hpLost: hpLost.map(close), destroyed: close(hpLost.at(-1)) });
    }),
    QUICK,
  );
});

test("one shot, by hand: a Critical, or a lock and then a 5 or 6, is Major", () => {
  expect(skirmish.odds(tank(), { facing: "front", force: 2, shots: 1, lockNumber: 3 })).toEqual({
    hpLost: [close(26 / 36), close(10 / 36), 0, 0],
    destroyed: 0,
    condition: { undamaged: close(20 / 36), minor: close(6 / 36), major: close(10 / 36) },
  });
});

test("a weapon that cannot hurt has chances of exactly 0", () => {
  const odds = skirmish.odds(tank({ shield: 20 }), { facing: "front", force: 2, shots: 20, lockNumber: 5 });
  expect(odds).toEqual({
    hpLost: [close(1), 0, 0, 0],
    destroyed: 0,
    condition: { undamaged: close(1), minor: 0, major: 0 },
  });
});

test("the chances still add up at the limits", () => {
  const volley = { facing: "front", force: 0, sustained: 1, die: LIMITS.die, shots: LIMITS.shots, lockNumber: 5 };
  const odds = skirmish.odds(tank({ shield: 60, resolve: 20, hp: LIMITS.stat }), volley);
  expect([sum(odds.hpLost), sum(Object.values(odds.condition))]).toEqual([close(1), close(1)]);
  expect(sum(skirmish.unitOdds(squad({ hp: LIMITS.stat }), { ...volley, sustained: 30 }).hpLost)).toEqual(close(1));
});
