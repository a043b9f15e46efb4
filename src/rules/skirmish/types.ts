import type { Facing } from "../geometry/facing.ts";

export type Condition = "undamaged" | "minor" | "major";
/** Amounts taken off. */
export type Penalty = { aim?: number; move?: number; shield?: number; resolve?: number };
export type VehicleSystem = { condition: Condition; minor?: Penalty; major?: Penalty };

export type SkirmishVehicle = {
  shield: number;
  resolve: number;
  hp: number;
  /** Shield lost to Sustained Damage. It may pass Shield itself. */
  shieldLoss: number;
  /** The id of the system behind each facing, and that facing's own modifier to Shield. */
  facings: Record<Facing, { system: string; shield?: number }>;
  systems: Record<string, VehicleSystem>;
};
export type SkirmishUnit = { resolve: number; hp: number; sustainedPool: number };

export type TargetLock = "miss" | "lock" | "critical";
/** What a weapon brings to a unit. */
export type UnitHit = { force: number; sustained?: number; grievous?: boolean };
/** What a weapon brings to a vehicle. `die` is the faces of its damage die: 6 unless given. */
export type Hit = UnitHit & { facing: Facing; die?: number; shieldModifier?: number };
/** A Critical needs no roll, and one given with it does not count. */
export type DamageRoll = { roll?: number | undefined; critical?: boolean };
export type Lock = Hit & DamageRoll;
export type UnitLock = UnitHit & DamageRoll;
export type Shots = { shots: number; lockNumber: number };
export type Volley = Hit & Shots;
export type UnitVolley = UnitHit & Shots;

/** `total` is base + facing + attack - lost - penalty, and never below 0. */
export type ShieldSum = Record<"base" | "facing" | "attack" | "lost" | "penalty" | "total", number>;
/** The lowest total that gives each result. */
export type Thresholds = { minor: number; major: number };
/** Anything left out stays as it is. `hp` is the value to restore; `systems` mends them all. */
export type Repair = { system?: string; systems?: boolean; shield?: boolean; hp?: number };

export type LockResult = Thresholds & {
  outcome: "none" | "minor" | "major" | "ignored";
  /** The die as counted: its maximum on a Critical. */
  roll: number;
  critical: boolean;
  force: number;
  /** An ignored lock has none. */
  total?: number;
  system: string;
  /** The system's condition and the vehicle's HP after this lock. */
  condition: Condition;
  hp: number;
};
export type VehicleDamage = { vehicle: SkirmishVehicle; destroyed: boolean; results: LockResult[] };

export type WoundResult = {
  outcome: "none" | "wound" | "ignored";
  roll: number;
  critical: boolean;
  force: number;
  total: number;
  needed: number;
  /** After this lock, its Sustained Damage included. */
  hp: number;
};
export type UnitDamage = { unit: SkirmishUnit; defeated: boolean; results: WoundResult[] };

/** `hpLost[n]` is the chance of losing exactly n, for every n up to the target's HP. */
export type UnitOdds = { hpLost: number[]; destroyed: number };
/** `condition` is how the struck system ends, earlier damage included. */
export type SkirmishOdds = UnitOdds & { condition: Record<Condition, number> };
