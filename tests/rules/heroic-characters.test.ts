import { expect, test } from "vitest";
import { heroic } from "../../src/rules/index.ts";
import { hero } from "./fixtures.ts";

const shot = (degree, damage, more = {}) => ({ degree, damage, kind: "shooting", ...more });

test.each([
  ["exposed", undefined, 0],
  ["protected", undefined, 4],
  ["concealed", undefined, 4],
  ["exposed", true, 4],
  ["protected", false, 0],
])("H8, H9: a seat that is %s, with the GM's switch %s, gives Armor %i", (exposure, override, expected) => {
  expect(heroic.seatArmor(exposure, 4, override)).toBe(expected);
});

test("H7, H9: a passenger is missed by less than a major, and has both Armor and resistance", () => {
  const seated = { passenger: true, armor: 4 };
  expect(heroic.strikeCharacter(hero(), shot("moderate", 9, seated))).toMatchObject({ hit: false, character: hero() });
  expect(heroic.strikeCharacter(hero(), shot("major", 9, seated))).toMatchObject({
    armor: 6,
    damage: 3,
    character: { stamina: 7 },
  });
});

test.each([
  [1, 10, null, "absorbed"],
  [2, 10, { effect: "stun", level: 2, against: 9 }, null],
  [30, 0, { effect: "stun", level: 30, against: 9 }, null],
])(
  "H11, H25: damage level %i leaves Stamina %i, and is tested in full against any Strength",
  (damage, stamina, effectTest, noTest) => {
    expect(heroic.strikeCharacter(hero({ strength: 9 }), shot("major", damage))).toMatchObject({
      character: { stamina },
      effectTest,
      noTest,
    });
  },
);

const H25 = {
  slam: [["prone"], ["prone", "thrown", "losesTurn"]],
  stun: [["stunned"], ["unconscious"]],
  kill: [["unconscious"], ["unconscious", "dying"]],
};
const cells = Object.entries(H25).flatMap(([effect, [moderate, major]]) =>
  [[], [], moderate, major, major].map((cell, column) => [heroic.DEGREES[column], effect, cell]),
);

test.each(cells)("H25: a %s %s gives %j", (degree, effect, expected) => {
  const result = heroic.characterEffect(effect, degree);
  expect(Object.keys(result).filter((name) => result[name])).toEqual(expected);
});

test.each([
  [-2, "marginal", 6, false],
  [-1, "moderate", 0, false],
  [1, "major", 0, true],
])("H25: a whole attack whose kill rolls %i is %s", (effect, degree, stamina, dying) => {
  const result = heroic.attackCharacter(
    hero(),
    { level: 6, defence: 3, damage: 6, kind: "slashing" },
    { attack: 2, effect },
  );
  expect(result).toMatchObject({
    test: { degree: "massive" },
    effectResult: { effect: "kill", degree, dying },
    character: { stamina },
  });
});

test("H20: Bleeding and Draining add nothing against a character", () => {
  const marked = heroic.strikeCharacter(hero(), shot("moderate", 5, { bleeding: true, draining: true }));
  expect(marked).toEqual(heroic.strikeCharacter(hero(), shot("moderate", 5)));
});

test.each([
  [9, 4, 3, 7],
  [9, 0, 7, 3],
  [5, 4, 0, 10],
  [20, 0, 18, 0],
])("H23: a crash of %i through Armor %i does %i to a passenger", (crash, armor, damage, stamina) =>
  expect(heroic.hurt(hero(), crash, armor)).toEqual({ damage, character: hero({ stamina }) }),
);
