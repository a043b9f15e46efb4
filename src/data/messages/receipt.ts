import type { Report } from "./report.ts";

/**
 * Proof that a request has changed an actor. It is stored in the same update as the change, so neither can exist
 * without the other. It lets an interrupted request be finished without repeating anything, and it drives Undo.
 */
export interface Receipt {
  /** The id of the request's chat message, and when that was created. */
  request: string;
  posted: number;
  /** How many earlier steps of the request came to this actor. */
  visit: number;
  /** Whether the change is damage, which `hullDown.damaged` fires for. */
  harmful: boolean;
  /** How much of the stored pool was out of sight before, above a maximum that an Active Effect had lowered. */
  surplus: number;
  undone: boolean;
  /** Names the target and holds the values before and after. */
  report: Report;
}

/** How many of an actor's latest changes can be undone. */
export const RECEIPTS_KEPT = 12;
