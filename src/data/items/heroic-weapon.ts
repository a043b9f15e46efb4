import { heroic, LIMITS, type Ruleset } from "../../rules/index.ts";
import { bounded, choice, flag, modifier, stat, type FlagField, type NumberField, type TextField } from "../fields.ts";
import { WeaponModel, weaponSchema, type WeaponSchema } from "./weapon-model.ts";

export interface HeroicProfile {
  damage: number;
  kind: (typeof heroic.KINDS)[number];
  bonus: number;
  bleeding: boolean;
  draining: boolean;
}

type Schema = WeaponSchema & {
  damage: NumberField;
  kind: TextField<HeroicProfile["kind"]>;
  bonus: NumberField;
  bleeding: FlagField;
  draining: FlagField;
};

export class HeroicWeaponModel extends WeaponModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Weapon"];

  static override defineSchema(): Schema {
    return {
      ...weaponSchema(),
      damage: stat(4),
      kind: choice(heroic.KINDS, "shooting"),
      bonus: modifier(),
      bleeding: flag(),
      draining: flag(),
    };
  }

  get ruleset(): Ruleset {
    return "heroic";
  }

  /** The weapon's stats in its bearer's hands. */
  get profile(): HeroicProfile {
    const { kind, bleeding, draining } = this;
    const damage = bounded(this.damage + this.bonusTo("damage"));
    const bonus = bounded(this.bonus + this.bonusTo("bonus"), { min: -LIMITS.stat });
    return { damage, kind, bonus, bleeding, draining };
  }
}
