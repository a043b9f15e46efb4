import { requestOf, type Order, type Status, type Verdict } from "../data/messages/request.ts";
import { refuse, Refusal } from "../platform/refusal.ts";

/** The status that a card must have for each order. */
const GIVEN_ON: Record<Exclude<Order, "none">, Status> = { confirm: "held", dismiss: "held", undo: "applied" };

/**
 * A GM's confirm, dismiss or undo. It is stored on the card for the resolving tab, which may be another one, to carry
 * out in its turn. Throws a `Refusal` that says why if it could not be.
 */
export async function give(message: ChatMessage, order: Exclude<Order, "none">): Promise<Verdict> {
  if (!game.user.isGM) refuse("gmOnly");
  const { status } = requestOf(message)?.ruling ?? refuse("notRequest");
  if (status !== GIVEN_ON[order]) refuse(`status.${status}`);
  await message.update({ system: { verdict: { order } } } as never);
  return outcomeOf(message);
}

/**
 * The verdict on a card, once the resolving tab has given it; at once if no GM is there to. Throws a `Refusal` if the
 * request, or the last order, was refused.
 */
export async function outcomeOf(message: ChatMessage): Promise<Verdict> {
  const isOpen = (): boolean => game.messages.has(message.id!) && (requestOf(message)?.isUnsettled ?? false);
  if (isOpen() && game.users.activeGM) {
    await new Promise<void>((resolve) => {
      const look = (): void => {
        if (isOpen()) return;
        Hooks.off("updateChatMessage", look);
        Hooks.off("deleteChatMessage", look);
        resolve();
      };
      Hooks.on("updateChatMessage", look);
      Hooks.on("deleteChatMessage", look);
    });
  }
  const verdict = requestOf(message)!.ruling;
  const [reason] = verdict.reasons;
  if (reason && verdict.status !== "held") throw new Refusal(reason.key, reason.words);
  return verdict;
}
