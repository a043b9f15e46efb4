import { checkModifier } from "../checks.ts";
import { strikeCharacter } from "./character.ts";
import { checkRoll, test } from "./degrees.ts";
import { characterEffect, vehicleEffect } from "./effects.ts";
import type {
  AttackRolls,
  AttackTest,
  CharacterAttack,
  CharacterAttackResult,
  Contest,
  Degree,
  Effect,
  EffectResult,
  EffectTest,
  HeroicCharacter,
  HeroicVehicle,
  StrikeOptions,
  VehicleAttack,
  VehicleAttackResult,
} from "./types.ts";
import { strikeVehicle } from "./vehicle.ts";

/** A whole attack on a vehicle: the test, the damage, then any effect test and its result. */
export function attackVehicle(
  target: HeroicVehicle,
  attack: VehicleAttack,
  rolls: AttackRolls,
  options: StrikeOptions = {},
): VehicleAttackResult {
  const attackTest = testAttack(attack, rolls);
  const strike = strikeVehicle(target, { ...attack, degree: attackTest.degree }, options);
  const effectResult = testEffect(strike.effectTest, rolls, vehicleEffect);
  const vehicle = effectResult?.disabled ? { ...strike.vehicle, structure: 0 } : strike.vehicle;
  return { ...strike, vehicle, test: attackTest, effectResult };
}

/** A whole attack on a character, on foot or in a seat. */
export function attackCharacter(
  target: HeroicCharacter,
  attack: CharacterAttack,
  rolls: AttackRolls,
): CharacterAttackResult {
  const attackTest = testAttack(attack, rolls);
  const strike = strikeCharacter(target, { ...attack, degree: attackTest.degree });
  const effectResult = testEffect(strike.effectTest, rolls, characterEffect);
  const character = effectResult?.unconscious ? { ...strike.character, stamina: 0 } : strike.character;
  return { ...strike, character, test: attackTest, effectResult };
}

function testAttack({ level, defence }: Contest, { attack }: AttackRolls): AttackTest {
  if (typeof attack === "string") return { outcome: null, degree: attack };
  checkRoll("rolls.attack", attack);
  checkModifier("defence", defence);
  return test({ level, against: defence, roll: attack });
}

function testEffect<Cell>(
  effectTest: EffectTest | null,
  { effect: roll }: AttackRolls,
  table: (effect: Effect, degree: Degree) => Cell,
): EffectResult<Cell> | null {
  checkRoll("rolls.effect", roll);
  if (!effectTest) return null;
  const result = test({ ...effectTest, roll });
  return { ...effectTest, ...result, ...table(effectTest.effect, result.degree) };
}
