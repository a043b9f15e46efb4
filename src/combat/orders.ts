import { isWorldTooNew } from "../data/format-version.ts";
import { requestOf, type Order, type Status, type Verdict } from "../data/messages/request.ts";
import { unlessDropped } from "../platform/connection.ts";
import { refuse, Refusal } from "../platform/refusal.ts";

/** The status that a card must have for each order, and the one that the order gives it. */
const TURNS: Record<Exclude<Order, "none">, [Status, Status]> = {
  confirm: ["held", "applied"],
  dismiss: ["held", "dismissed"],
  undo: ["applied", "undone"],
};

/**
 * A GM's confirm, dismiss or undo. It is stored on the card for the resolving tab, which may be another one, to carry
 * out in its turn. Throws a `Refusal` that says why if it could not be.
 */
export async function give(message: ChatMessage, order: Exclude<Order, "none">): Promise<Verdict> {
  if (!game.user.isGM) refuse("gmOnly");
  const [from, to] = TURNS[order];
  const { status } = requestOf(message)?.ruling ?? refuse("notRequest");
  if (status !== from) refuse(`status.${status}`);
  await unlessDropped(message.update({ system: { verdict: { order } } } as never));
  const verdict = await outcomeOf(message);
  // Another GM's order may have come first.
  return verdict.status === to || verdict.order === order ? verdict : refuse(`status.${verdict.status}`);
}

/**
 * The verdict on a card, once the resolving tab has given it, or as soon as no GM is there to. Throws a `Refusal` if
 * the request, or the last order, was refused.
 */
export async function outcomeOf(message: ChatMessage): Promise<Verdict> {
  const isComing = (): boolean =>
    Boolean(requestOf(game.messages.get(message.id!))?.isUnsettled && game.users.activeGM) && !isWorldTooNew();
  const news = ["updateChatMessage", "deleteChatMessage", "userConnected"] as const;
  let look!: () => void;
  const ended = new Promise<void>((resolve) => (look = () => (isComing() ? undefined : resolve())));
  for (const hook of news) Hooks.on(hook, look);
  look();
  await unlessDropped(ended).finally(() => {
    for (const hook of news) Hooks.off(hook, look);
  });
  const verdict = requestOf(message)!.ruling;
  const [reason] = verdict.reasons;
  if (reason && verdict.status !== "held" && verdict.order === "none") throw new Refusal(reason.key, reason.words);
  return verdict;
}
