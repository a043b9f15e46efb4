import { modelOf, type AnyActorModel } from "../../data/actors/actor-model.ts";
import { isAction, partiesTo } from "../../data/messages/action.ts";
import { requestOf, type RequestModel, type Verdict } from "../../data/messages/request.ts";
import { actorAt } from "../../data/ref.ts";
import { refuse, Refusal, type Reason } from "../../platform/refusal.ts";
import { Ledger, receiptsFor } from "../ledger.ts";
import { playFor } from "../plays.ts";
import { revert, undo } from "../undo.ts";
import { awaitDice, readDice } from "./dice.ts";
import { Deposed, requireLead } from "./election.ts";

type Decision = Pick<Verdict, "status"> & Partial<Pick<Verdict, "reports" | "reasons">>;

/** Does whatever a card still needs, then stores the verdict. Running it again, or on a settled card, is harmless. */
export async function settle(id: string): Promise<void> {
  const message = game.messages.get(id);
  if (!message || !requestOf(message)?.isUnsettled) return;
  await awaitDice(message);
  const request = requestOf(message)!;
  const { ruling } = request;
  const decision = await decide(request, ruling);
  if (!game.messages.has(id)) return;

  requireLead();
  // Becoming the author takes the card out of the player's hands, so they are added to those it is whispered to.
  const { whisper, blind } = message._source;
  const readers =
    whisper.length > 0 && !blind && game.users.has(ruling.sender) ? [...new Set([...whisper, ruling.sender])] : whisper;
  const author = message.author?.isGM ? message.author.id : game.user.id;
  const verdict = { ...ruling, reasons: [], ...decision, order: "none" };
  await message.update({ author, whisper: readers, system: { verdict } } as never, { diff: false });
}

async function decide(request: RequestModel, { status, order, sender }: Verdict): Promise<Decision> {
  if (status === "waiting" || (status === "held" && order === "confirm")) {
    return carryOut(request, sender, order === "confirm");
  }
  try {
    if (status === "held" && order === "dismiss") {
      await revert(request, modelsOf(request));
      return { status: "dismissed" };
    }
    if (status !== "applied" || order !== "undo") return { status };
    await undo(request);
    return { status: "undone" };
  } catch (error) {
    return { status, reasons: [reasonFor(error)] };
  }
}

async function carryOut(request: RequestModel, senderId: string, isConfirmed: boolean): Promise<Decision> {
  const refused = (reason: Reason): Decision => ({ status: "refused", reasons: [reason] });
  const { action } = request;
  if (!isAction(action)) return refused({ key: "unreadable" });
  const earlier = modelsOf(request).flatMap((model) => receiptsFor(request, model));
  if (request.messageId !== request.parent.id || earlier.some(({ posted }) => posted !== request.posted)) {
    return refused({ key: "replay" });
  }

  let ledger: Ledger | undefined;
  try {
    const sender = game.users.get(senderId) ?? refuse("noSender");
    const play = playFor(action);
    const doubt = play.authorise(action, sender) ?? (request.wasEdited && !sender.isGM ? { key: "edited" } : undefined);
    ledger = new Ledger(request, sender, earlier.length > 0);
    // An interrupted request passed these checks once, and its own changes may fail them now.
    if (!ledger.resumed) play.check?.(action, sender);
    const rolls = readDice(request.parent, play.dice?.(action) ?? []);
    if (doubt && !isConfirmed) return { status: "held", reasons: [doubt] };
    await play.resolve(action, ledger, rolls);
    return { status: "applied", reports: ledger.reports };
  } catch (error) {
    const reason = reasonFor(error);
    const touched = ledger?.reports.flatMap(({ actor }) => modelOf(actorAt(actor)) ?? []) ?? [];
    try {
      await revert(request, [...modelsOf(request), ...touched]);
      return refused(reason);
    } catch (failure) {
      // What was written can no longer be taken back, so the card has to own up to it.
      reasonFor(failure);
      return { status: "applied", reports: ledger?.reports ?? earlier.map(({ report }) => report), reasons: [reason] };
    }
  }
}

function modelsOf({ action }: RequestModel): AnyActorModel[] {
  return partiesTo(action).flatMap(({ uuid }) => modelOf(actorAt(uuid)) ?? []);
}

/** Why a job failed, for the card. Losing the lead is no failure of the request, so that is thrown on. */
function reasonFor(error: unknown): Reason {
  if (error instanceof Deposed) throw error;
  if (error instanceof Refusal) return error.reason;
  return { key: "failed", words: { cause: error instanceof Error ? error.message : String(error) } };
}
