import { record, text, type RecordField, type TextField } from "../fields.ts";
import type { Ref } from "../ref.ts";

type Schema = {
  vehicle: RecordField<Ref>;
  /** The id of the request that knocked it off course. */
  cause: TextField;
};

/** A chat message that asks a driver for the correction they owe. It changes nothing itself. */
export class PromptModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return { vehicle: record<Ref>(), cause: text() };
  }
}
