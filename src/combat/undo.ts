import { findReserved, recall } from "../battlefield/reserve.ts";
import { modelOf } from "../data/actors/actor-model.ts";
import { rivalBerths } from "../data/actors/seating.ts";
import type { Receipt } from "../data/messages/receipt.ts";
import { changedAnything } from "../data/messages/report.ts";
import type { RequestModel } from "../data/messages/request.ts";
import { actorAt } from "../data/ref.ts";
import { difference, overlay } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { t } from "../platform/text.ts";
import { holdersOf, receiptsFor, receiptsOn, store } from "./receipts.ts";
import { holdLead } from "./resolver/election.ts";

/** Takes back all that an applied request did to what still exists, or refuses and changes nothing. */
export async function undo(request: RequestModel): Promise<void> {
  const changed = request.ruling.reports.filter(changedAnything).map(({ actor }) => actor);
  const remaining = [...new Set(changed)].filter((uuid) => actorAt(uuid) ?? findReserved(uuid).length > 0);
  if (remaining.length === 0) refuse("nothingToUndo");
  for (const uuid of remaining) {
    await holdLead();
    await recall(uuid);
    const actor = actorAt(uuid) ?? refuse("nothingToUndo");
    const steps = changed.filter((each) => each === uuid).length;
    if (receiptsFor(request, [actor]).length < steps) refuse("undoTooOld", { name: actor.name });
  }
  await revert(request);
}

/** Restores whatever a request has changed, on every actor or on none. */
export async function revert(request: RequestModel): Promise<void> {
  const standing = (actor: Actor): Receipt[] => receiptsFor(request, [actor]).filter(({ undone }) => !undone);
  const actors = holdersOf(request).filter((actor) => standing(actor).length > 0);
  for (const actor of actors) checkUnchanged(actor, standing(actor), actors);
  const restored: Actor[] = [];
  try {
    for (const actor of actors) if (await mark(request, actor, true)) restored.push(actor);
  } catch (error) {
    for (const actor of restored) await mark(request, actor, false);
    throw error;
  }
}

/** Sets an actor's values to those before the request or after it, and has the receipts say which. */
function mark(request: RequestModel, actor: Actor, undone: boolean): Promise<boolean> {
  const own = receiptsFor(request, [actor]);
  const states = undone ? own.map(({ report }) => report.before).toReversed() : own.map(({ report }) => report.after);
  const marked = receiptsOn(actor).map((each) => (own.includes(each) ? { ...each, undone } : each));
  const { state, poolName } = modelOf(actor)!;
  const { after } = difference(state, overlay(states));
  if (undone && typeof after[poolName] === "number") after[poolName] += own[0]!.surplus;
  return store(actor, after, marked);
}

function checkUnchanged(actor: Actor, receipts: Receipt[], all: Actor[]): void {
  // A step that changed nothing has nothing to lose to what came later.
  if (!receipts.some(({ report }) => changedAnything(report))) return;
  const { name } = actor;
  const later = receiptsOn(actor).slice(receiptsOn(actor).indexOf(receipts.at(-1)!) + 1);
  if (later.some(({ undone, report }) => !undone && changedAnything(report))) refuse("undoNotNewest", { name });

  const left = overlay(receipts.map(({ report }) => report.after));
  const changed = Object.keys(difference(modelOf(actor)!.state, left).after);
  if (changed.length > 0) refuse("undoChanged", { name, what: changed.map((field) => t(`State.${field}`)).join(", ") });

  for (const uuid of receipts.flatMap(({ report }) => Object.values(report.before.occupants ?? {}) as string[])) {
    const character = actorAt(uuid);
    const elsewhere = character && rivalBerths(character, actor).find(({ vehicle }) => !all.includes(vehicle.parent));
    if (elsewhere) refuse("undoSeated", { name: character.name, vehicle: elsewhere.vehicle.parent.name });
  }
}
