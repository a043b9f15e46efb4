import { findReserved, reservedRef } from "../battlefield/reserve.ts";
import { outcomeOf } from "../combat/orders.ts";
import { post } from "../combat/post.ts";
import type { Action } from "../data/messages/action.ts";
import { attempt, refuse } from "../platform/refusal.ts";

/** What a button does: asks for an action, and tells the user why if it is refused, at once or when it is resolved. */
export async function request(action: Action): Promise<void> {
  await attempt(async () => outcomeOf(await post(action)));
}

/** Brings the reserved token with this UUID back (W5). */
export async function returnToTable(uuid: string): Promise<void> {
  const { scene, entry } = findReserved(uuid)[0] ?? refuse("notReserved");
  await request({ kind: "return", subject: reservedRef(scene, entry) });
}
