import type { Ref } from "../data/ref.ts";
import type { Privacy } from "../platform/generation.ts";
import { t } from "../platform/text.ts";

export interface Envelope {
  speaker: { alias: string };
  whisper: string[];
  blind: boolean;
  content: string;
}

/**
 * Who a card is from and who may read it. One that involves a hidden token goes to the GMs alone.
 * @param summary  Stands in for the card where the system does not draw it, such as in an exported log.
 */
export function envelope(parties: Ref[], privacy: Privacy, summary: string): Envelope {
  const isSecret = parties.some(({ hidden }) => hidden);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return {
    speaker: { alias: isSecret ? t("Card.unseen") : parties[0]!.name },
    whisper: { public: isSecret ? gms : [], gm: gms, blind: gms, self: [game.user.id] }[privacy],
    blind: privacy === "blind",
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
  };
}
