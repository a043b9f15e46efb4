import { LIMITS, type Ruleset } from "../../rules/index.ts";
import { bounded, flag, stat, type FlagField, type NumberField } from "../fields.ts";
import { WeaponModel, weaponSchema, type WeaponSchema } from "./weapon-model.ts";

type Schema = WeaponSchema & {
  shots: NumberField;
  force: NumberField;
  /** The faces of the damage die against vehicles. */
  die: NumberField;
  sustained: NumberField;
  grievous: FlagField;
};

export interface SkirmishProfile {
  shots: number;
  force: number;
  die: number;
  sustained: number;
  grievous: boolean;
}

const SHOTS = { min: 1, max: LIMITS.shots };
const DIE = { min: 2, max: LIMITS.die };

export class SkirmishWeaponModel extends WeaponModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Weapon"];

  static override defineSchema(): Schema {
    return {
      ...weaponSchema(),
      shots: stat(1, SHOTS),
      force: stat(3),
      die: stat(6, DIE),
      sustained: stat(0),
      grievous: flag(),
    };
  }

  get ruleset(): Ruleset {
    return "skirmish";
  }

  /** The weapon's stats in its bearer's hands. */
  get profile(): SkirmishProfile {
    return {
      shots: bounded(this.shots + this.bonusTo("shots"), SHOTS),
      force: bounded(this.force + this.bonusTo("force")),
      die: bounded(this.die + this.bonusTo("die"), DIE),
      sustained: bounded(this.sustained + this.bonusTo("sustained")),
      grievous: this.grievous,
    };
  }
}
