import { each, modifier, type NumberField } from "../fields.ts";
import { commonSchema, type CommonSchema } from "./actor-model.ts";

const WEAPON_STATS = ["range", "damage", "bonus"] as const;

export type HeroicSchema = CommonSchema & {
  /** Added to each of the actor's weapons. It is here for Active Effects to change. */
  weaponBonus: foundry.data.fields.SchemaField<Record<(typeof WEAPON_STATS)[number], NumberField>>;
};

export function heroicSchema(): HeroicSchema {
  return { ...commonSchema(), weaponBonus: each(WEAPON_STATS, modifier) };
}
