import type { Reason } from "../../platform/refusal.ts";
import type {
  CharacterAttackResult,
  CrashResult,
  DefenceSource,
  Facing,
  Kind,
  Seat,
  LockResult,
  TestResult,
  VehicleAttackResult,
  WoundResult,
} from "../../rules/index.ts";
import type { Ref } from "../ref.ts";
import type { Correct, Repair } from "./action.ts";
import type { State } from "../state.ts";

/** The tester's D6, then the opposing one. */
export type DicePair = [number, number];

/** The Target Lock rolls of a volley. Hand-entered locks have none. */
export interface LockRolls {
  lockNumber: number;
  rolls: number[];
}

export interface VolleyStory {
  type: "volley";
  shots: LockRolls | null;
  facing: Facing;
  /** The name of the system behind that facing. */
  system: string;
  locks: LockResult[];
}

export interface WoundsStory {
  type: "wounds";
  shots: LockRolls | null;
  locks: WoundResult[];
}

export interface StrikeStory {
  type: "strike";
  /** Null when the hit was not rolled for (H24). */
  contest: {
    level: number;
    /** With the Cover counted in. */
    defence: number;
    cover: number;
    source: DefenceSource | "prowess" | "coordination";
    dice: DicePair;
  } | null;
  effectDice: DicePair;
  blow: {
    damage: number;
    kind: Kind;
    calledShot: boolean;
    passenger: boolean;
    /** What a passenger's seat gave. */
    armor?: number;
    bleeding: boolean;
    draining: boolean;
  };
  result: Omit<VehicleAttackResult, "vehicle"> | Omit<CharacterAttackResult, "character">;
  /** The target's resistance before the hit, which a charging vehicle crashes against. */
  material: number;
}

export interface CrashStory extends Omit<CrashResult, "vehicle"> {
  type: "crash";
  material: number;
  speed: number;
  dice: DicePair;
  /** Who was aboard, and the Armor that each one's seat gave. */
  aboard: { ref: Ref; armor: number }[];
}

export interface CorrectionStory {
  type: "correction";
  answer: Correct["answer"] | "unable";
  test: (TestResult & { level: number; difficulty: number; dice: DicePair }) | null;
  /** "clear": the driver failed, but nothing is near enough to hit (H15). */
  ending: "held" | "clear" | "outOfControl";
}

/** What happened to one party, in the terms that its card tells it in. */
export type Story =
  | VolleyStory
  | WoundsStory
  | StrikeStory
  | CrashStory
  | CorrectionStory
  | { type: "hurt"; impact: number; damage: number }
  | { type: "sustained"; points: number }
  | { type: "repaired"; part: Repair["part"] | "returned"; system: string }
  /** The character is null if their actor has been deleted. */
  | { type: "boarded" | "left"; character: Ref | null; role: Seat["role"] }
  | { type: "wrecked" | "missedEverything" }
  | { type: "skipped"; reason: Reason };

export interface Report {
  target: Ref;
  /** The UUID of the actor that was changed. */
  actor: string;
  story: Story;
  /** Only the values that changed. */
  before: State;
  after: State;
  /** Whether a `hullDown.preDamage` listener changed the result. */
  altered: boolean;
  destroyed: boolean;
}

/** Everybody whom a report names. */
export function partiesIn({ target, story }: Report): Ref[] {
  return "character" in story && story.character ? [target, story.character] : [target];
}

export function changedAnything({ after }: Report): boolean {
  return Object.keys(after).length > 0;
}
