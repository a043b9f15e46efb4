import { isAction, partiesTo } from "../data/messages/action.ts";
import { PromptModel } from "../data/messages/prompt.ts";
import { requestOf } from "../data/messages/request.ts";
import { actorAt, isHiddenFrom, type Ref } from "../data/ref.ts";
import { setting } from "../platform/settings.ts";

/** Whether this user may see what a card says: it is not private to others, and names no token hidden from them. */
export function mayRead(message: ChatMessage): boolean {
  const { whisper, blind } = message._source;
  const { id } = game.user;
  // The resolving GM becomes a card's author, which must not let them read a player's self roll.
  const isSender = (requestOf(message)?.ruling.sender ?? message._source.author) === id;
  const isAddressed = whisper.length === 0 || whisper.includes(id) || (isSender && !blind);
  return message.isContentVisible && isAddressed && !partiesOn(message).some((ref) => isHiddenFrom(game.user, ref));
}

function partiesOn(message: ChatMessage): Ref[] {
  if (message.system instanceof PromptModel) return [message.system.vehicle];
  const action = requestOf(message)?.action;
  return action && isAction(action) ? partiesTo(action) : [];
}

/** Whether this user may see the stats of the actor or token with this UUID. */
export function knowsStats(uuid: string): boolean {
  return (
    game.user.isGM || setting("revealStats") || (actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false)
  );
}
