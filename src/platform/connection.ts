import { Refusal } from "./refusal.ts";

/** Foundry never answers what was under way when the connection dropped. This says so, instead of waiting for ever. */
export function unlessDropped<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const onDrop = (): void => reject(new Refusal("dropped"));
    game.socket.on("disconnect", onDrop);
    void answer.then(resolve, reject).finally(() => game.socket.off("disconnect", onDrop));
  });
}
