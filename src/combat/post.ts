import { isWorldTooNew } from "../data/format-version.ts";
import { partiesTo, type Action } from "../data/messages/action.ts";
import { unlessDropped } from "../platform/connection.ts";
import { chosenPrivacy, type Privacy } from "../platform/generation.ts";
import { refuse } from "../platform/refusal.ts";
import { notify, t } from "../platform/text.ts";
import { envelope } from "./envelope.ts";
import { playFor } from "./plays.ts";

interface PostOptions {
  id?: string;
  privacy?: Privacy;
}

/**
 * Asks for an action: rolls every die that it can need, and posts one chat message that holds both.
 * Throws a `Refusal`, before anything is rolled or written, if it is plain already that the action is not allowed.
 */
export async function post(action: Action, options: PostOptions = {}): Promise<ChatMessage> {
  if (isWorldTooNew()) refuse("worldTooNew");
  const play = playFor(action);
  play.authorise(action, game.user);
  play.check?.(action, game.user);

  const dice = play.dice?.(action) ?? [];
  const { id = foundry.utils.randomID(), privacy: chosen = chosenPrivacy() } = options;
  // Foundry hides a whisper with no dice altogether, and a GM has to see the card to confirm or undo it.
  const privacy = dice.length === 0 && chosen !== "public" ? "gm" : chosen;
  const rolls: Roll[] = [];
  for (const { count, faces } of dice) {
    rolls.push(await new Roll(`${count}d${faces}`).evaluate({ allowInteractive: privacy !== "blind" }));
  }

  const data = {
    ...envelope([...partiesTo(action), ...(play.mentions?.(action) ?? [])], privacy, t(`Card.kind.${action.kind}`)),
    _id: id,
    type: "request",
    system: { messageId: id, action },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  const message = (await unlessDropped(ChatMessage.create(data as never, { keepId: true }))) ?? refuse("notStored");
  if (!game.users.activeGM) notify("info", t("Card.noGM"));
  return message as ChatMessage;
}
