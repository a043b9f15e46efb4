import { modelOf, type AnyActorModel } from "../data/actors/actor-model.ts";
import type { Action } from "../data/messages/action.ts";
import { actorAt, type Ref } from "../data/ref.ts";
import { refuse, type Reason } from "../platform/refusal.ts";
import type { Ledger } from "./ledger.ts";

export interface Dice {
  count: number;
  faces: number;
}

/**
 * How one kind of action is carried out. Asking, queueing, receipts, Undo and cards are the same for all of them.
 * All but the last step run on the asker's client, for a quick answer, and again on the resolving tab, for the record.
 */
export interface Play<Kind extends Action> {
  /** Refuses a sender who may not ask for this. Returns a reason if a GM has to confirm it first. */
  authorise(action: Kind, sender: User): Reason | void;
  /** Refuses what the rules do not allow as things stand. */
  check?(action: Kind, sender: User): void;
  /** Anybody else whom the card will name. If one is hidden, it goes to the GMs alone. */
  mentions?(action: Kind): Ref[];
  /** Every die that the action can need. They are all rolled up front, so resolving it is repeatable. */
  dice?(action: Kind): Dice[];
  /** Makes the changes. `rolls` holds the results of each entry of `dice`. */
  resolve(action: Kind, ledger: Ledger, rolls: number[][]): Promise<void>;
}

type ModelClass<Model> = abstract new (...args: never[]) => Model;

/** The model behind a party that an action cannot do without. */
export function subjectModel(ref: Ref): AnyActorModel {
  return modelOf(actorAt(ref.uuid)) ?? refuse("gone");
}

/** The same, for an action that suits only one type of actor. */
export function subjectOfType<Model>(ref: Ref, type: ModelClass<Model>): Model {
  const model: unknown = subjectModel(ref);
  return model instanceof type ? model : refuse("wrongType");
}

export function owns(user: User, actor: Actor): boolean {
  return actor.testUserPermission(user, "OWNER");
}

export function requireOwner({ subject }: Action, sender: User): void {
  if (!owns(sender, subjectModel(subject).parent)) refuse("notOwner");
}

export function requireGM(_action: Action, sender: User): void {
  if (!sender.isGM) refuse("gmOnly");
}
