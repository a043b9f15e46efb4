import { refuse } from "../../platform/refusal.ts";
import type { Dice } from "../play.ts";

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
