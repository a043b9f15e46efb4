import { findReserved, recall } from "../battlefield/reserve.ts";
import { modelOf, type AnyActorModel } from "../data/actors/actor-model.ts";
import { berthsOf } from "../data/actors/seating.ts";
import type { Receipt } from "../data/messages/receipt.ts";
import { changedAnything } from "../data/messages/report.ts";
import type { RequestModel } from "../data/messages/request.ts";
import { actorAt } from "../data/ref.ts";
import { difference, overlay } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { t } from "../platform/text.ts";
import { receiptsFor, store } from "./ledger.ts";

/** The UUIDs of the actors that an applied request changed and that still exist, on the table or in reserve. */
export function undoable(request: RequestModel): string[] {
  const changed = new Set(request.ruling.reports.filter(changedAnything).map(({ actor }) => actor));
  return [...changed].filter((uuid) => actorAt(uuid) ?? findReserved(uuid).length > 0);
}

/** Takes back all that an applied request did, or refuses and changes nothing. */
export async function undo(request: RequestModel): Promise<void> {
  const actors = undoable(request);
  if (actors.length === 0) refuse("nothingToUndo");
  for (const uuid of actors) await recall(uuid);
  const models = actors.map((uuid) => modelOf(actorAt(uuid)) ?? refuse("nothingToUndo"));
  for (const model of models) {
    if (receiptsFor(request, model).length === 0) refuse("undoTooOld", { name: model.parent.name });
  }
  await revert(request, models);
}

/** Restores whatever a request has changed on these actors. All are checked before any is written. */
export async function revert(request: RequestModel, candidates: AnyActorModel[]): Promise<void> {
  const standing = (model: AnyActorModel): Receipt[] => receiptsFor(request, model).filter(({ undone }) => !undone);
  const models = [...new Set(candidates)].filter((model) => standing(model).length > 0);
  for (const model of models) checkUnchanged(model, standing(model), models);
  for (const model of models.toReversed()) {
    const receipts = standing(model);
    const before = overlay(receipts.map(({ report }) => report.before).toReversed());
    const marked = model.receipts.map((each) => (receipts.includes(each) ? { ...each, undone: true } : each));
    await store(model, difference(model.state, before).after, marked);
  }
}

function checkUnchanged(model: AnyActorModel, receipts: Receipt[], all: AnyActorModel[]): void {
  const { name } = model.parent;
  const later = model.receipts.slice(model.receipts.indexOf(receipts.at(-1)!) + 1);
  if (later.some(({ undone, report }) => !undone && changedAnything(report))) refuse("undoNotNewest", { name });

  const changed = Object.keys(difference(model.state, overlay(receipts.map(({ report }) => report.after))).after);
  if (changed.length > 0) refuse("undoChanged", { name, what: changed.map((field) => t(`State.${field}`)).join(", ") });

  for (const uuid of receipts.flatMap(({ report }) => Object.values(report.before.occupants ?? {}) as string[])) {
    const character = actorAt(uuid);
    const elsewhere =
      character && berthsOf(character).find(({ vehicle }) => !all.some((each) => each.parent === vehicle.parent));
    if (elsewhere) refuse("undoSeated", { name: character.name, vehicle: elsewhere.vehicle.parent.name });
  }
}
