import { attackCharacter, attackVehicle } from "./attack.ts";
import type {
  AttackRolls,
  CharacterAttack,
  Degree,
  Effect,
  HeroicCharacter,
  HeroicOdds,
  HeroicVehicle,
  StrikeOptions,
  VehicleAttack,
} from "./types.ts";

/** How one pair of rolls ends. `effect` is null unless its test did something; `worn` is any other loss. */
type Ending = { degree: Degree; hit: boolean; effect: Effect | null; disabled: boolean; worn: boolean };

/** Each value of D6 less D6, and how many of the 36 throws give it. */
const THROWS = Array.from({ length: 11 }, (_, index) => ({ roll: index - 5, ways: 6 - Math.abs(index - 5) }));

/** The exact odds of an attack on a vehicle, from playing it out with every pair of rolls. */
export function vehicleOdds(target: HeroicVehicle, attack: VehicleAttack, options: StrikeOptions = {}): HeroicOdds {
  return weigh((rolls) => {
    const {
      test,
      hit,
      effectResult: result,
      vehicle,
      bleeding,
      draining,
    } = attackVehicle(target, attack, rolls, options);
    return {
      degree: test.degree,
      hit,
      effect: result && (result.handlingPenalty || result.disabled) ? result.effect : null,
      disabled: vehicle.structure === 0,
      worn: vehicle.structure < target.structure || Boolean(bleeding?.applied || draining?.applied),
    };
  });
}

/** The same for a character. */
export function characterOdds(target: HeroicCharacter, attack: CharacterAttack): HeroicOdds {
  return weigh((rolls) => {
    const { test, hit, effectResult: result, character } = attackCharacter(target, attack, rolls);
    return {
      degree: test.degree,
      hit,
      effect: result && (result.prone || result.stunned || result.unconscious) ? result.effect : null,
      disabled: character.stamina === 0,
      worn: character.stamina < target.stamina,
    };
  });
}

function weigh(play: (rolls: AttackRolls) => Ending): HeroicOdds {
  const endings = THROWS.flatMap((attack) =>
    THROWS.map((effect) => ({
      ...play({ attack: attack.roll, effect: effect.roll }),
      ways: attack.ways * effect.ways,
    })),
  );
  const chance = (holds: (ending: Ending) => boolean): number =>
    endings.reduce((sum, ending) => (holds(ending) ? sum + ending.ways : sum), 0) / 36 ** 2;
  const ofDegree = (degree: Degree): number => chance((ending) => ending.degree === degree);
  const ofEffect = (effect: Effect): number => chance((ending) => ending.effect === effect);
  return {
    degree: {
      failure: ofDegree("failure"),
      marginal: ofDegree("marginal"),
      moderate: ofDegree("moderate"),
      major: ofDegree("major"),
      massive: ofDegree("massive"),
    },
    hit: chance((ending) => ending.hit),
    effect: { slam: ofEffect("slam"), stun: ofEffect("stun"), kill: ofEffect("kill") },
    disabled: chance((ending) => ending.disabled),
    canHurt: endings.some((ending) => ending.worn || ending.effect !== null),
  };
}
