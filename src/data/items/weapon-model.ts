import { systemPath } from "../../platform/text.ts";
import { FACINGS, type Facing, type Ruleset } from "../../rules/index.ts";
import { bounded, each, flag, optional, text } from "../fields.ts";
import type { FlagField, OptionalNumberField, TextField } from "../fields.ts";

export type WeaponSchema = {
  /** In scene units. Empty is unlimited (B4). */
  range: OptionalNumberField;
  /** The facings that it fires out of. All four make a turret (B5). */
  fieldOfFire: foundry.data.fields.SchemaField<Record<Facing, FlagField>>;
  notes: TextField;
};

export function weaponSchema(): WeaponSchema {
  return { range: optional(null, { integer: false }), fieldOfFire: each(FACINGS, () => flag(true)), notes: text() };
}

export abstract class WeaponModel<Schema extends WeaponSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  declare range: number | null;
  declare fieldOfFire: Record<Facing, boolean>;

  abstract get ruleset(): Ruleset;

  get facings(): Facing[] {
    return FACINGS.filter((facing) => this.fieldOfFire[facing]);
  }

  get currentRange(): number | null {
    return this.range === null ? null : bounded(this.range + this.bonusTo("range"), { integer: false });
  }

  /** What the bearer's Active Effects add to one of the weapon's stats. */
  protected bonusTo(stat: string): number {
    const bearer = this.parent.actor?.system as { weaponBonus?: Record<string, unknown> } | undefined;
    return Number(bearer?.weaponBonus?.[stat]) || 0;
  }

  protected override async _preCreate(data: unknown, options: never, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user as never)) === false) return false;
    if (!(data as { img?: string }).img) this.parent.updateSource({ img: systemPath("assets/icons/weapon.svg") });
  }
}
