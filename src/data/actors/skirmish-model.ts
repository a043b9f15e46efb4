import type { Ruleset } from "../../rules/index.ts";
import { Clock, type Moment } from "../clock.ts";
import { bounded, each, modifier, pool, stat, text } from "../fields.ts";
import type { NumberField, PoolField, TextField } from "../fields.ts";
import { ActorModel, commonSchema, type Badge, type CommonSchema } from "./actor-model.ts";

const WEAPON_STATS = ["range", "shots", "force", "die", "sustained"] as const;

export type SkirmishSchema = CommonSchema & {
  hp: PoolField;
  resolve: NumberField;
  aim: NumberField;
  move: NumberField;
  /** Added to each of the model's weapons. It is here for Active Effects to change. */
  weaponBonus: foundry.data.fields.SchemaField<Record<(typeof WEAPON_STATS)[number], NumberField>>;
  /** The moment at which the model was marked as having acted (B11). */
  actedIn: TextField;
};

export function skirmishSchema(): SkirmishSchema {
  return {
    ...commonSchema(),
    hp: pool(3),
    resolve: stat(3),
    aim: stat(3),
    move: stat(6, { integer: false }),
    weaponBonus: each(WEAPON_STATS, modifier),
    actedIn: text(),
  };
}

/** What Skirmish vehicles and units share. */
export abstract class SkirmishModel<Schema extends SkirmishSchema> extends ActorModel<Schema> {
  declare resolve: number;
  declare aim: number;
  declare move: number;
  declare actedIn: Moment;

  /** Aim, Move and Resolve after any penalties. */
  abstract get current(): { aim: number; move: number; resolve: number };

  get ruleset(): Ruleset {
    return "skirmish";
  }

  get poolName(): "hp" {
    return "hp";
  }

  get hasActed(): boolean {
    return this.actedIn !== "" && this.actedIn === new Clock([this.parent]).now;
  }

  get badges(): Badge[] {
    if (this.isDown) return this.isVehicle ? [] : ["defeated"];
    return this.hasActed ? ["acted"] : [];
  }

  async toggleActed(): Promise<void> {
    await this.parent.update({ system: { actedIn: this.hasActed ? "" : new Clock([this.parent]).now } });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.move = bounded(this.move, { integer: false });
    this.boundStats("resolve", "aim");
  }
}
