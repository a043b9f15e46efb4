// A card belongs to its sender, who can rewrite it, until the resolving tab takes it over with the verdict.

import { isAction, partiesTo, type Action } from "../../data/messages/action.ts";
import { requestOf, type RequestModel, type Verdict } from "../../data/messages/request.ts";
import { partyAt, refTo } from "../../data/ref.ts";

/** What each request that this tab saw being posted said at the time. */
const witnessed = new WeakMap<ChatMessage, string>();

function wordingOf(message: ChatMessage): string {
  return JSON.stringify([message._source.system, message._source.rolls]);
}

export function witness(message: ChatMessage): void {
  if (requestOf(message)) witnessed.set(message, wordingOf(message));
}

/** Modules add their flags to new messages, so the time of the last change counts only when there is no witness. */
export function wasEdited({ parent, wasEdited: byStamp }: RequestModel): boolean {
  return witnessed.has(parent) ? witnessed.get(parent) !== wordingOf(parent) : byStamp;
}

/**
 * Stores a verdict, and makes a GM the card's author in the same update.
 * @param judged  The action that the verdict is on. It is stored too, over any edit that has crossed with this one.
 */
export async function takeOver(message: ChatMessage, verdict: Verdict, judged: Action): Promise<void> {
  const author = message.author?.isGM ? message.author.id : game.user.id;
  const system = { verdict, ...(isAction(judged) && { action: withTrueNames(judged) }) };
  await message.update({ author, whisper: readersOf(message, verdict), system } as never, { diff: false });
}

/** A sender who is no longer the author has to be whispered to; so has a GM who is asked to confirm a self roll. */
function readersOf({ _source: { whisper, blind } }: ChatMessage, { sender, status }: Verdict): (string | null)[] {
  if (whisper.length === 0) return [];
  const added = game.users.filter(({ id, isGM }) => (id === sender && !blind) || (isGM && status === "held"));
  return [...new Set([...whisper, ...added.map(({ id }) => id)])];
}

/** A GM confirms what the card says, so a party must not be able to pass under another's name. */
function withTrueNames(judged: Action): Action {
  const action = structuredClone(judged);
  for (const ref of partiesTo(action)) {
    const party = partyAt(ref.uuid);
    if (party) ref.name = refTo(party).name;
  }
  return action;
}

/** A verdict is believed because its author is a GM, so a GM who is being made a player hands theirs on. */
export function handOnCards(user: User, { role }: User.UpdateData): void {
  if (!user.isGM || !(Number(role) < CONST.USER_ROLES.ASSISTANT)) return;
  const heir = game.users.find((other) => other.isGM && other !== user);
  const cards = game.messages.filter(
    (message) => message.author === user && (requestOf(message)?.ruling.status ?? "waiting") !== "waiting",
  );
  if (heir) void ChatMessage.updateDocuments(cards.map(({ id }) => ({ _id: id, author: heir.id })));
}
