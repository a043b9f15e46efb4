import { outcomeOf } from "../combat/orders.ts";
import { post } from "../combat/post.ts";
import type { Action } from "../data/messages/action.ts";
import { attempt } from "../platform/refusal.ts";

/** What a button does: asks for an action, and tells the user why if it is refused, at once or when it is resolved. */
export async function request(action: Action): Promise<void> {
  await attempt(async () => outcomeOf(await post(action)));
}
