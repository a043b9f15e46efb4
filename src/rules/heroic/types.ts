export type Degree = "failure" | "marginal" | "moderate" | "major" | "massive";
export type Effect = "slam" | "stun" | "kill";
export type Kind = "bashing" | "blasting" | "slashing" | "shooting";
export type Exposure = "exposed" | "protected" | "concealed";
export type Role = "pilot" | "gunner" | "passenger";
export type Seat = { id: string; role: Role; exposure: Exposure };
export type TestResult = { outcome: number; degree: Degree };

/** `speed` and `armor` are before their losses; `structure` is what is left. */
export type HeroicVehicle = {
  handling: number;
  speed: number;
  structure: number;
  armor: number;
  speedLoss: number;
  armorLoss: number;
};
export type HeroicCharacter = { stamina: number; strength: number; resistance: number };

/** Who is at the wheel. `handling` is current Handling; a `crewLevel` of null means no crew. */
export type Driving = {
  handling: number;
  pilot: { coordination: number; conscious: boolean; drive?: number } | null;
  crewLevel: number | null;
  functional: boolean;
};
export type DefenceSource = "handling" | "pilot" | "crew" | "unconscious" | "noDriver" | "nonfunctional";
export type Defence = { value: number; source: DefenceSource };
export type CorrectionKind = "spendMove" | "spendTurnAndTest" | "testNow";
export type Correction = { kind: CorrectionKind; difficulty: number };

export type Blow = { damage: number; kind: Kind; calledShot?: boolean };
export type VehicleBlow = Blow & { bleeding?: boolean; draining?: boolean };
/** `armor` is what the character's seat gives. */
export type CharacterBlow = Blow & { passenger?: boolean; armor?: number };
export type VehicleHit = VehicleBlow & { degree: Degree };
export type CharacterHit = CharacterBlow & { degree: Degree };
export type Contest = { level: number; defence: number };
export type VehicleAttack = VehicleBlow & Contest;
export type CharacterAttack = CharacterBlow & Contest;
/** Each roll is D6 less D6. A degree in place of the attack's roll skips that test. */
export type AttackRolls = { attack: number | Degree; effect: number };
/** H13: `structureBefore` makes H10 and H12 use Structure as it was before the hit. */
export type StrikeOptions = { structureBefore?: boolean };

export type EffectTest = { effect: Effect; level: number; against: number };
/** Why no effect test follows a strike. */
export type NoTest = "miss" | "notOffered" | "absorbed" | "tooSturdy" | "disabled";
export type Strike = {
  hit: boolean;
  /** After a marginal hit's halving, and 0 on a miss. */
  dealt: number;
  /** All the resistance that it met. */
  armor: number;
  /** `dealt` less `armor`: it may be negative, and is 0 on a miss. */
  damage: number;
  effectTest: EffectTest | null;
  noTest: NoTest | null;
};
/** Whether this hit took a point of Speed or Armor, and how much of the cap is now used. */
export type Attrition = { applied: boolean; used: number; cap: number };
export type VehicleStrike = Strike & { vehicle: HeroicVehicle; bleeding: Attrition | null; draining: Attrition | null };
export type CharacterStrike = Strike & { character: HeroicCharacter };

export type VehicleEffect = { handlingPenalty: boolean; driver: "free" | CorrectionKind; disabled: boolean };
export type CharacterEffect = Record<"prone" | "thrown" | "losesTurn" | "stunned" | "unconscious" | "dying", boolean>;
export type EffectResult<Cell> = EffectTest & TestResult & Cell;
/** The outcome is null when the degree was given rather than rolled. */
export type AttackTest = { outcome: number | null; degree: Degree };
export type VehicleAttackResult = VehicleStrike & {
  test: AttackTest;
  effectResult: EffectResult<VehicleEffect> | null;
};
export type CharacterAttackResult = CharacterStrike & {
  test: AttackTest;
  effectResult: EffectResult<CharacterEffect> | null;
};

/** `damage` may exceed Structure. `destroyed`: this crash's damage left none. */
export type CrashResult = TestResult & { vehicle: HeroicVehicle; damage: number; level: number; destroyed: boolean };

export type HeroicOdds = {
  degree: Record<Degree, number>;
  hit: number;
  /** The chance of an effect test that does something. */
  effect: Record<Effect, number>;
  /** The chance of ending at 0 Structure or Stamina. */
  disabled: number;
  /** Whether any roll at all leaves the target worse off. */
  canHurt: boolean;
};
