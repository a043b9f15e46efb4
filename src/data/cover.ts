import { count, type NumberField } from "./fields.ts";

type Schema = { cover: NumberField };

export const COVER_BEHAVIOR = "hull-down.cover";

/** A Region behaviour that gives Cover to the tokens inside (B7). */
export class CoverBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Cover"];

  static override defineSchema(): Schema {
    return { cover: count(1) };
  }
}
