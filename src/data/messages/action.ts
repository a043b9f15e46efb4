import type { Facing } from "../../rules/index.ts";
import type { Ref } from "../ref.ts";

/** What the attacker's client measured to one target. */
export interface Sighting {
  /** In scene units; null when there is nothing to measure, because a party has no token. */
  distance: number | null;
  inRange: boolean;
  inFieldOfFire: boolean;
  /** Null when it could not be tested, because the attacker was not viewing the scene. */
  inSight: boolean | null;
  facing: Facing;
  cover: number;
}

/** What only a GM may change about a shot (B9, H9, S13). */
export interface Overrides {
  /** Fire although the shot is not allowed. */
  fireAnyway?: boolean;
  facing?: Facing;
  cover?: number;
  shieldModifier?: number;
  /** Whether a passenger has the vehicle's Armor. */
  armor?: boolean;
}

export interface Target {
  ref: Ref;
  sighting: Sighting;
  shots: number;
  overrides: Overrides;
}

export interface Attack {
  kind: "attack";
  /** The attacker. */
  subject: Ref;
  /** An owned weapon's id, "unarmed" or "charge". */
  weapon: { id: string; name: string };
  targets: Target[];
  modifier: number;
  calledShot: boolean;
}

/** Target Locks that were rolled elsewhere (S3). */
export interface HandLocks {
  kind: "locks";
  subject: Ref;
  count: number;
  /** How many of them are Critical. */
  criticals: number;
  force: number;
  facing: Facing;
  die: number;
  sustained: number;
  grievous: boolean;
}

export interface Sustain {
  kind: "sustain";
  subject: Ref;
  points: number;
}

export const REPAIRS = ["all", "pool", "system", "shield", "speed", "armor"] as const;

export interface Repair {
  kind: "repair";
  subject: Ref;
  /** "pool" is HP, Structure or Stamina. */
  part: (typeof REPAIRS)[number];
  /** The system's id, when the part is "system". */
  system?: string;
}

/** Brings a vehicle back from the reserve, whole (W5). */
export interface Return {
  kind: "return";
  subject: Ref;
}

export interface Wreck {
  kind: "wreck";
  subject: Ref;
}

/** Puts a character in a seat of the subject, or with no character, empties it. */
export interface Board {
  kind: "board";
  subject: Ref;
  seat: string;
  character: Ref | null;
}

/** A driver's answer for being off course. "lapse" is no answer; "loseControl" is the GM's own decision. */
export interface Correct {
  kind: "correct";
  subject: Ref;
  answer: "spendMove" | "test" | "lapse" | "loseControl";
}

export interface Crash {
  kind: "crash";
  subject: Ref;
  /** A token, a Material level, or null when the GM says that nothing is near. */
  into: { token: Ref } | { material: number } | null;
}

/** Everything that a user can ask to have done to the world. */
export type Action = Attack | HandLocks | Sustain | Repair | Return | Wreck | Board | Correct | Crash;

/** Everybody whom an action names. */
export function partiesTo(action: Action): Ref[] {
  if (action.kind === "attack") return [action.subject, ...action.targets.map(({ ref }) => ref)];
  if (action.kind === "board" && action.character) return [action.subject, action.character];
  if (action.kind === "crash" && action.into && "token" in action.into) return [action.subject, action.into.token];
  return [action.subject];
}

const KINDS: Action["kind"][] = [
  "attack",
  "locks",
  "sustain",
  "repair",
  "return",
  "wreck",
  "board",
  "correct",
  "crash",
];

/** Whether stored data has enough of an action's shape to be shown and vetted. Its author can have written anything. */
export function isAction(data: Action): boolean {
  try {
    const isRef = ({ uuid, name }: Ref): boolean => typeof uuid === "string" && typeof name === "string";
    const isArmed = data.kind !== "attack" || typeof data.weapon.name === "string";
    return KINDS.includes(data.kind) && isArmed && partiesTo(data).every(isRef);
  } catch {
    return false;
  }
}
