// What the system's public hooks are given. Each fires once, on the resolving tab.

import type { LockRolls, DicePair, Story } from "../data/messages/report.ts";
import type { Ref } from "../data/ref.ts";
import type { State } from "../data/state.ts";
import type { Facing, Kind, Lock } from "../rules/index.ts";

/** The Target Locks that a Skirmish attack scored on one target. */
export interface Volley {
  ruleset: "skirmish";
  target: Ref;
  facing: Facing;
  shots: LockRolls | null;
  locks: Lock[];
}

/** A Heroic attack as rolled, before it meets the target's defence. */
export interface Blow {
  ruleset: "heroic";
  target: Ref;
  level: number;
  damage: number;
  kind: Kind;
  calledShot: boolean;
  bleeding: boolean;
  draining: boolean;
  cover: number;
  /** The GM's say on whether a passenger has the vehicle's Armor (H9). */
  armor: boolean | undefined;
  /** The attacker, and whether it is charging. */
  from: Ref;
  charge: boolean;
  dice: { attack: DicePair; effect: DicePair; crash: DicePair };
}

export type Hit = Volley | Blow;

/** A listener may change the hits before they land. */
export interface AttackRolled {
  message: ChatMessage;
  /** Null for hand-entered locks. */
  attacker: Actor | null;
  /** Null for those, for an unarmed attack and for a charge. */
  weapon: Item | null;
  hits: Hit[];
}

export interface Damaged {
  message: ChatMessage;
  actor: Actor;
  token: TokenDocument | null;
  story: Story;
  before: State;
  after: State;
}

/** A listener may change `after`, or return false to cancel the damage. */
export type PreDamage = Damaged;

export interface Destroyed {
  /** Null when no request did it: a number typed on the sheet, say. */
  message: ChatMessage | null;
  actor: Actor;
  token: TokenDocument | null;
}
