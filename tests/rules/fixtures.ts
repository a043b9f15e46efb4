import fc from "fast-check";
import { FACINGS, skirmish } from "../../src/rules/index.ts";

/** Seeded, so that a failure repeats. */
export const QUICK = { seed: 1917, numRuns: 150 };

/** Every fixture is frozen to its roots: a rule that changed its argument would throw. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const int = (min, max) => fc.integer({ min, max });
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export const facings = (changes = {}) => ({
  ...Object.fromEntries(FACINGS.map((facing) => [facing, { system: skirmish.DEFAULT_FACINGS[facing] }])),
  ...changes,
});

export const systems = (changes = {}) => ({
  weapons: { condition: "undamaged" },
  drive: { condition: "undamaged" },
  core: { condition: "undamaged" },
  ...changes,
});

export const tank = (changes = {}) =>
  frozen({ shield: 4, resolve: 3, hp: 3, shieldLoss: 0, facings: facings(), systems: systems(), ...changes });
export const squad = (changes = {}) => frozen({ resolve: 3, hp: 5, sustainedPool: 0, ...changes });
export const car = (changes = {}) =>
  frozen({ handling: 4, speed: 5, structure: 7, armor: 4, speedLoss: 0, armorLoss: 0, ...changes });
export const hero = (changes = {}) => frozen({ stamina: 10, strength: 4, resistance: 2, ...changes });
/** 100 across and 200 long, nose down the screen. */
export const hull = (changes = {}) => frozen({ x: 0, y: 0, width: 100, length: 200, rotation: 0, ...changes });

const anyPenalty = fc.record({ shield: int(0, 3), resolve: int(0, 3) });
const anySystem = fc.record({
  condition: fc.constantFrom(...skirmish.CONDITIONS),
  minor: anyPenalty,
  major: anyPenalty,
});
export const anyTank = fc
  .record({
    shield: int(0, 12),
    resolve: int(0, 5),
    hp: int(0, 4),
    shieldLoss: int(0, 2),
    facings: int(-2, 2).map((shield) => facings({ front: { system: "weapons", shield } })),
    systems: fc.record({ weapons: anySystem, drive: anySystem, core: anySystem }),
  })
  .map(tank);
export const anyHit = fc.record({
  facing: fc.constantFrom(...FACINGS),
  force: int(0, 6),
  die: fc.constantFrom(4, 6, 8),
  sustained: int(0, 2),
  grievous: fc.boolean(),
  shieldModifier: int(-2, 2),
});
export const anyPoint = fc.record({ x: int(-600, 600), y: int(-600, 600) });
export const anyHull = fc
  .record({ x: int(-300, 300), y: int(-300, 300), width: int(20, 300), length: int(20, 400), rotation: int(-360, 720) })
  .map(hull);
