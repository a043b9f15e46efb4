import type { Facing, Kind, Pool, Ruleset, Seat } from "../rules/index.ts";

export const ACTOR_TYPES = ["skirmishVehicle", "skirmishUnit", "heroicVehicle", "heroicCharacter"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];

export function rulesetOfType(type: ActorType): Ruleset {
  return type.startsWith("heroic") ? "heroic" : "skirmish";
}

/** An actor's `system`, holding only what the sheet gives. The data models supply the rest. */
export interface ActorStats {
  shield?: number;
  resolve?: number;
  hp?: Pool;
  aim?: number;
  move?: number;
  handling?: number;
  speed?: number;
  structure?: Pool;
  armor?: number;
  /** Null is no crew. */
  crewLevel?: number | null;
  seats?: Seat[];
  prowess?: number;
  coordination?: number;
  strength?: number;
  willpower?: number;
  resistance?: number;
  drive?: number;
  notes?: string;
}

/** A weapon's `system`, holding only what the sheet gives. */
export interface WeaponStats {
  /** Null is unlimited. */
  range?: number | null;
  fieldOfFire?: Record<Facing, boolean>;
  shots?: number;
  force?: number;
  die?: number;
  sustained?: number;
  grievous?: boolean;
  damage?: number;
  kind?: Kind;
  bonus?: number;
  bleeding?: boolean;
  draining?: boolean;
  notes?: string;
}

/** In grid spaces. `height` runs from nose to tail. */
export interface TokenSize {
  width?: number;
  height?: number;
}

export interface RosterWeapon {
  name: string;
  type: `${Ruleset}Weapon`;
  system: WeaponStats;
}

/** Ready for `Actor.create`. */
export interface RosterActor {
  name: string;
  type: ActorType;
  system: ActorStats;
  items: RosterWeapon[];
  prototypeToken?: TokenSize;
}

export interface Problem {
  /** As the spreadsheet numbers it. 0 means the file, or the worksheet, as a whole. */
  row: number;
  /** The column's heading, or its letter if it has none. */
  column?: string;
  message: string;
  /** The cell's address, such as C4. */
  cell?: string;
  /** The worksheet, in a workbook that has several. */
  worksheet?: string;
  /** The actor that was left out because of this problem. */
  actor?: string;
  /** Something was passed over, but no actor was left out. */
  warning?: true;
}

export interface Roster {
  actors: RosterActor[];
  problems: Problem[];
}

/** Names that differ only in letter case or spacing are the same name. */
export function nameKey(name: string): string {
  return name.normalize().replace(/\s+/g, " ").trim().toLowerCase();
}
