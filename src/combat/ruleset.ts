import type { Attack, Target } from "../data/messages/action.ts";
import type { Reason } from "../platform/refusal.ts";
import type { Arm } from "./arms.ts";
import type { Hit } from "./hooks.ts";
import type { Ledger } from "./ledger.ts";
import type { Dice } from "./play.ts";

/** One target's part of an attack. */
export interface Shot<Weapon extends Arm> {
  action: Attack;
  attacker: Actor;
  arm: Weapon;
  /** With any overrides already folded into its sighting, or dropped if the sender is no GM. */
  target: Target;
  sender: User;
}

/** All that the attack pipeline needs from a ruleset. */
export interface RulesetPlay<Weapon extends Arm, Rolled extends Hit, Odds> {
  /** How many shots there are to share out, and so the most targets that an attack can have (B10). */
  shots(arm: Weapon): number;
  /** Whether someone who does not own the attacker may attack with it all the same. */
  isCrew(attacker: Actor, arm: Weapon, user: User): boolean;
  /** Why the attacker cannot attack at all. */
  whyIdle(attacker: Actor, arm: Weapon, user: User): Reason | undefined;
  /** Why this party cannot be a target, wherever it stands. */
  whyImmune(shot: Shot<Weapon>): Reason | undefined;
  dice(arm: Weapon, target: Target): Dice[];
  /** Reads the dice. */
  roll(shot: Shot<Weapon>, rolls: number[][]): Rolled;
  /** The damage engine. */
  land(hit: Rolled, ledger: Ledger): Promise<void>;
  /** The exact odds of the shot, from the same rules that `land` uses. */
  odds(shot: Shot<Weapon>): Odds;
}
