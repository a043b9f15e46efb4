import { notify, t, type Words } from "./text.ts";

/** Why something cannot be done: a key under `HULLDOWN.Refusal`, so that each reader gets their own language. */
export interface Reason {
  key: string;
  words?: Words;
}

export function explain({ key, words }: Reason): string {
  return t(`Refusal.${key}`, words);
}

/** An action that the rules or the table do not allow. Unlike other errors, it is no fault in the program. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(key: string, words: Words = {}) {
    super(explain({ key, words }));
    this.reason = { key, words };
  }
}

export function refuse(key: string, words?: Words): never {
  throw new Refusal(key, words);
}

/** Refuses anything but a whole number within bounds, naming the field. */
export function requireWhole(field: string, value: unknown, min: number, max: number): void {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return;
  refuse("notWhole", { field: t(`Field.${field}`), min, max });
}

/** Runs something that a user clicked, and tells them why if it is refused. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
    return undefined;
  }
}
