import type { Correction } from "../actors/heroic-vehicle.ts";
import { record, type RecordField } from "../fields.ts";
import type { Ref } from "../ref.ts";

type Schema = { vehicle: RecordField<Ref>; correction: RecordField<Correction> };

/** A chat message that asks a driver for the correction they owe. It changes nothing itself. */
export class PromptModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return { vehicle: record<Ref>(), correction: record<Correction>() };
  }
}
