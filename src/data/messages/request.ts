import type { Reason } from "../../platform/refusal.ts";
import { choice, list, record, text, type ListField, type RecordField, type TextField } from "../fields.ts";
import type { Action } from "./action.ts";
import type { Report } from "./report.ts";

const STATUSES = ["waiting", "held", "applied", "undone", "dismissed", "refused"] as const;
const ORDERS = ["none", "confirm", "dismiss", "undo"] as const;

/** "held" awaits a GM's confirmation. */
export type Status = (typeof STATUSES)[number];

/** What a GM has asked the resolving tab to do with a card. */
export type Order = (typeof ORDERS)[number];

export interface Verdict {
  status: Status;
  order: Order;
  /** The id of the user who asked. */
  sender: string;
  reports: Report[];
  /** Why the request is held or refused, or why the last order failed. At most one. */
  reasons: Reason[];
}

type Schema = {
  /** The id that the message was posted under. A copy of the message has another. */
  messageId: TextField;
  action: RecordField<Action>;
  verdict: foundry.data.fields.SchemaField<{
    status: TextField<Status>;
    order: TextField<Order>;
    sender: TextField;
    reports: ListField<Report>;
    reasons: ListField<Reason>;
  }>;
};

/**
 * A chat message that asks for an action and then shows what came of it.
 *
 * An author can rewrite their own message, so nothing in a player's is a record. The resolving tab makes its GM the
 * author in the same update that stores the verdict, and from then on only a GM can change the card.
 */
export class RequestModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return {
      messageId: text(),
      action: record<Action>(),
      verdict: new foundry.data.fields.SchemaField({
        status: choice(STATUSES, "waiting"),
        order: choice(ORDERS, "none"),
        sender: text(),
        reports: list<Report>(),
        reasons: list<Reason>(),
      }),
    };
  }

  /** The verdict as far as it can be believed. Read this, never `verdict`. */
  get ruling(): Verdict {
    const { author, _source: source } = this.parent;
    // The author is missing when that user has been deleted. The last writer then tells whose record it is.
    const writer = author ?? game.users.get(source._stats.lastModifiedBy ?? "");
    if ((writer?.isGM ?? true) && this.verdict.status !== "waiting") return this.verdict;
    return { status: "waiting", order: "none", sender: source.author ?? "", reports: [], reasons: [] };
  }

  /** Whether the resolving tab has something to do for this card. */
  get isUnsettled(): boolean {
    const { status, order } = this.ruling;
    return status === "waiting" || order !== "none";
  }

  get posted(): number {
    return this.parent._stats.createdTime ?? 0;
  }

  /** Whether the message has changed since it was posted. The server may stamp the two times a tick apart. */
  get wasEdited(): boolean {
    return (this.parent._stats.modifiedTime ?? 0) - this.posted > 1;
  }
}

export function requestOf(message: ChatMessage | undefined): RequestModel | undefined {
  const system: unknown = message?.system;
  return system instanceof RequestModel ? system : undefined;
}
