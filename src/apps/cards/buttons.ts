import { give } from "../../combat/orders.ts";
import type { Correct, Crash } from "../../data/messages/action.ts";
import type { PromptModel } from "../../data/messages/prompt.ts";
import { requestOf } from "../../data/messages/request.ts";
import { partyAt, refTo } from "../../data/ref.ts";
import { attempt, refuse } from "../../platform/refusal.ts";
import { request, returnToTable } from "../request.ts";

type Handler = (message: ChatMessage, button: HTMLButtonElement) => Promise<unknown>;

const HANDLERS: Record<string, Handler> = {
  undo: (message) => give(message, "undo"),
  confirm: (message) => give(message, "confirm"),
  dismiss: (message) => give(message, "dismiss"),
  return: (_message, { dataset }) => returnToTable(dataset.uuid!),
  spendMove: (message) => answer(message, "spendMove"),
  test: (message) => answer(message, "test"),
  lapse: (message) => answer(message, "lapse"),
  missEverything: (message) => crash(message, null),
  crash: (message, button) => crash(message, obstacleAt(button.closest(".hd-card")!.querySelector("select")!.value)),
};

/** Handles a click anywhere on a card. Its buttons rest until the answer is in, so a double click asks once. */
export async function onCardClick(message: ChatMessage, { target, currentTarget }: MouseEvent): Promise<void> {
  const button = (target as Element).closest<HTMLButtonElement>("button[data-card-action]");
  if (!button) return;
  const buttons = (currentTarget as Element).querySelectorAll("button");
  for (const each of buttons) each.disabled = true;
  await attempt(() => HANDLERS[button.dataset.cardAction!]!(message, button));
  for (const each of buttons) each.disabled = false;
}

function answer(message: ChatMessage, given: Correct["answer"]): Promise<void> {
  const subject = refTo(partyAt((message.system as PromptModel).vehicle.uuid) ?? refuse("gone"));
  return request({ kind: "correct", subject, answer: given });
}

function crash(message: ChatMessage, into: Crash["into"]): Promise<void> {
  const subject = refTo(partyAt(requestOf(message)!.action.subject.uuid) ?? refuse("gone"));
  return request({ kind: "crash", subject, into });
}

/** An option's value is a token's UUID or a Material level. */
function obstacleAt(value: string): Crash["into"] {
  return value.includes(".") ? { token: refTo(partyAt(value) ?? refuse("gone")) } : { material: Number(value) };
}
