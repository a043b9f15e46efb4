import { holdLead } from "./election.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** The longest that the table waits for 3D dice which never land. */
const ANIMATION_LIMIT_MS = 10_000;

/** Holds the result back while Dice So Nice is still rolling, so that no HP bar or card gives it away. */
export async function awaitDice(message: ChatMessage): Promise<void> {
  const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
  if (!dice3d || message.rolls.length === 0) return;
  const limit = new Promise((resolve) => setTimeout(resolve, ANIMATION_LIMIT_MS));
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(message.id!), limit]);
  await holdLead();
}
