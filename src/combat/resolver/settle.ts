import { isAction, partiesTo, type Action } from "../../data/messages/action.ts";
import { requestOf, type RequestModel, type Verdict } from "../../data/messages/request.ts";
import { actorAt } from "../../data/ref.ts";
import { refuse, Refusal, type Reason } from "../../platform/refusal.ts";
import { Ledger } from "../ledger.ts";
import { owns } from "../play.ts";
import { playFor } from "../plays.ts";
import { holdersOf, isIdSpent, receiptsFor } from "../receipts.ts";
import { revert, undo } from "../undo.ts";
import { takeOver, wasEdited } from "./custody.ts";
import { awaitDice } from "./dice-so-nice.ts";
import { readDice } from "./dice.ts";
import { Deposed, holdLead } from "./election.ts";

interface Decision extends Pick<Verdict, "status">, Partial<Pick<Verdict, "reports" | "reasons">> {
  /** The changes, if the request has just been applied. */
  ledger?: Ledger;
}

/** Does whatever a card still needs, then stores the verdict. Running it again, or on a settled card, is harmless. */
export async function settle(id: string): Promise<void> {
  const current = (): RequestModel | undefined => requestOf(game.messages.get(id));
  if (current()?.isUnsettled) await awaitDice(current()!.parent);
  const request = current();
  if (!request?.isUnsettled) return;
  const { action, ruling } = structuredClone({ action: request.action, ruling: request.ruling });
  const { ledger, ...decision } = await decide(request, action, ruling);
  try {
    await holdLead();
    if (!current()) return;
    ledger?.tellListeners();
    await holdLead();
    await takeOver(request.parent, { ...ruling, reasons: [], ...decision, order: "none" }, action);
    if (current()?.ruling.status === "waiting") refuse("notStored");
  } finally {
    // The card was deleted, or a module vetoed the verdict. Receipts are not kept for ever, so only a verdict can stop
    // a request from landing again. Nothing is written if this tab has been deposed.
    if (ledger && current()?.ruling.status !== "applied") await revert(request);
  }
}

/** Whether a tab was cut off while working on this card. It has to be finished before any other is started. */
export function isHalfDone(request: RequestModel): boolean {
  const isUndoing = request.ruling.status === "applied";
  return receiptsFor(request, holdersOf(request)).some(({ undone }) => undone || !isUndoing);
}

async function decide(request: RequestModel, action: Action, ruling: Verdict): Promise<Decision> {
  const { status, order, reasons } = ruling;
  if (status === "waiting" || (status === "held" && order === "confirm")) return carryOut(request, action, ruling);
  try {
    if (status === "held" && order === "dismiss") {
      await revert(request);
      return { status: "dismissed" };
    }
    // Two GMs have given orders at once, and this one came second.
    if (status !== "applied" || order !== "undo") return { status, reasons };
    await undo(request);
    return { status: "undone" };
  } catch (error) {
    return { status, reasons: [reasonFor(error)] };
  }
}

async function carryOut(request: RequestModel, action: Action, ruling: Verdict): Promise<Decision> {
  try {
    if (!isAction(action)) refuse("unreadable");
    const holders = holdersOf(request);
    if (request.messageId !== request.parent.id || isIdSpent(request, holders)) refuse("replay");
    const sender = game.users.get(ruling.sender) ?? refuse("noSender");
    const play = playFor(action);
    const doubt =
      play.authorise(action, sender) ?? (wasEdited(request) && !sender.isGM ? { key: "edited" } : undefined);
    const ledger = new Ledger(request, sender, wasVetted(request, action, sender), holders);
    // An interrupted request passed these checks once, and its own changes may fail them now.
    if (!ledger.resumed) play.check?.(action, sender);
    const rolls = readDice(request.parent, play.dice?.(action) ?? []);
    if (doubt && ruling.order !== "confirm") {
      // A card may be held for longer than receipts are kept, so it cannot be held half applied.
      return isHalfDone(request) ? refuse("rolledBack") : { status: "held", reasons: [doubt] };
    }
    await play.resolve(action, ledger, rolls);
    return { status: "applied", reports: ledger.close(), ledger };
  } catch (error) {
    return rollBack(request, reasonFor(error));
  }
}

/** Whether an earlier try got past the checks. A player can write receipts on their own actors, so those prove less. */
function wasVetted(request: RequestModel, action: Action, sender: User): boolean {
  const parties = partiesTo(action).flatMap(({ uuid }) => actorAt(uuid) ?? []);
  const others = parties.filter((actor) => !owns(sender, actor));
  return receiptsFor(request, others.length > 0 ? others : parties).length > 0;
}

async function rollBack(request: RequestModel, reason: Reason): Promise<Decision> {
  try {
    await revert(request);
    return { status: "refused", reasons: [reason] };
  } catch (error) {
    // What was written can no longer be taken back, so the card has to own up to it.
    if (error instanceof Deposed) throw error;
    const reports = receiptsFor(request, holdersOf(request)).flatMap(({ undone, report }) => (undone ? [] : [report]));
    return { status: "applied", reports, reasons: [{ key: "cutShort" }] };
  }
}

/** Why a job failed, for the card. Losing the lead is no failure of the request, so that is thrown on. */
function reasonFor(error: unknown): Reason {
  if (error instanceof Deposed) throw error;
  if (error instanceof Refusal) return error.reason;
  return { key: "failed", words: { cause: error instanceof Error ? error.message : String(error) } };
}
