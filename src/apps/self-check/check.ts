import { t } from "../../platform/text.ts";
import type { Scratch } from "./scratch.ts";

/** Checks by name; each has a description under `HULLDOWN.SelfCheck.check`. One fails by throwing. */
export type Checks = Record<string, (scratch: Scratch) => Promise<void>>;

/** Thrown by a check that this world gives no way to make. */
export class Skipped extends Error {}

const PATIENCE_MS = 8000;
const POLL_MS = 25;

export function skip(why: string): never {
  throw new Skipped(t(`SelfCheck.skipped.${why}`));
}

export function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value) ?? "undefined") as [string, string];
  if (got !== wanted) throw new Error(t("SelfCheck.mismatch", { wanted, got }));
}

/** Waits for something that Foundry or the resolving tab does in its own time. */
export async function becomes(read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (JSON.stringify(read()) !== JSON.stringify(expected) && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  same(read(), expected);
}

export async function withinPatience(work: Promise<void>): Promise<void> {
  const seconds = (4 * PATIENCE_MS) / 1000;
  let timer: number | undefined;
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error(t("SelfCheck.timeout", { seconds }))), seconds * 1000);
  });
  await Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
