import { refuse } from "../../platform/refusal.ts";
import type { Dice } from "../play.ts";
import { holdLead } from "./election.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** The longest that the table waits for 3D dice which never land. */
const ANIMATION_LIMIT_MS = 10_000;

/** The results in a message, which are believed only if the dice are the ones that the action calls for. */
export function readDice(message: ChatMessage, expected: Dice[]): number[][] {
  const terms = message.rolls.flatMap((roll) => roll.dice);
  if (terms.length !== expected.length) refuse("wrongDice");
  return expected.map(({ count, faces: wanted }, index) => {
    const term = terms[index]!;
    // 0 stands for any die: the target that decided it has been deleted.
    const faces = wanted || term.faces!;
    const results = term.results.map(({ result }) => result);
    const isOnDie = (result: number): boolean => Number.isInteger(result) && result >= 1 && result <= faces;
    return term.faces === faces && results.length === count && results.every(isOnDie) ? results : refuse("wrongDice");
  });
}

/** Holds the result back while Dice So Nice is still rolling, so that no HP bar or card gives it away. */
export async function awaitDice(message: ChatMessage): Promise<void> {
  const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
  if (!dice3d || message.rolls.length === 0) return;
  const limit = new Promise((resolve) => setTimeout(resolve, ANIMATION_LIMIT_MS));
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(message.id!), limit]);
  await holdLead();
}
