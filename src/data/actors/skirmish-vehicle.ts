import { t } from "../../platform/text.ts";
import { FACINGS, LIMITS, skirmish } from "../../rules/index.ts";
import type { Condition, Facing, Penalty, Pool, SkirmishVehicle } from "../../rules/index.ts";
import { bounded, choice, each, modifier, optional, stat, text } from "../fields.ts";
import type { NumberField, OptionalNumberField, TextField } from "../fields.ts";
import type { State } from "../state.ts";
import type { Defaults, Stored } from "./actor-model.ts";
import { SkirmishModel, skirmishSchema, type SkirmishSchema } from "./skirmish-model.ts";

export const PENALTIES = ["aim", "move", "shield", "resolve"] as const;

/** A system as the vehicle defines it. Its condition is stored apart, so that damage never rewrites a definition. */
export interface VehicleSystem {
  id: string;
  /** Empty for a default system, which is named in the reader's language. */
  name: string;
  minor: Required<Penalty>;
  major: Required<Penalty>;
}

type SchemaField<Fields extends foundry.data.fields.DataSchema> = foundry.data.fields.SchemaField<Fields>;
type PenaltyField = SchemaField<Record<(typeof PENALTIES)[number], NumberField>>;

type Schema = SkirmishSchema & {
  shield: NumberField;
  shieldLoss: NumberField;
  facings: SchemaField<Record<Facing, SchemaField<{ system: TextField; shield: NumberField }>>>;
  systems: foundry.data.fields.ArrayField<
    SchemaField<{ id: TextField; name: TextField; minor: PenaltyField; major: PenaltyField }>
  >;
  conditions: foundry.data.fields.TypedObjectField<TextField<Condition>>;
  /** The Cover that this vehicle's wreck gives, in place of the scene's value (W5). */
  wreckCover: OptionalNumberField;
};

const DEFAULT_SYSTEMS: string[] = [...new Set(Object.values(skirmish.DEFAULT_FACINGS))];

export function blankSystem(id: string, name: string = ""): VehicleSystem {
  const none = { aim: 0, move: 0, shield: 0, resolve: 0 };
  return { id, name, minor: { ...none }, major: { ...none } };
}

export class SkirmishVehicleModel extends SkirmishModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Actor"];

  static override defineSchema(): Schema {
    const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;
    const penalty = (): PenaltyField => each(PENALTIES, (name) => stat(0, { integer: name !== "move" }));
    const system = new SchemaField({ id: text(), name: text(), minor: penalty(), major: penalty() });
    return {
      ...skirmishSchema(),
      shield: stat(5),
      shieldLoss: stat(0, { max: Number.MAX_SAFE_INTEGER }),
      facings: each(
        FACINGS,
        (facing) => new SchemaField({ system: text(skirmish.DEFAULT_FACINGS[facing]), shield: modifier() }),
      ),
      // A list, because an unlinked token cannot delete a key that its base actor has.
      systems: new ArrayField(system, { initial: () => DEFAULT_SYSTEMS.map((id) => blankSystem(id)) }) as never,
      conditions: new TypedObjectField(choice(skirmish.CONDITIONS, "undamaged")),
      wreckCover: optional(null),
    };
  }

  get isVehicle(): boolean {
    return true;
  }

  override get isWreck(): boolean {
    return this.isDown;
  }

  protected get defaults(): Defaults {
    return { art: "vehicle", width: 2, length: 3, linked: false };
  }

  get state(): State {
    return vehicleState(this.rules);
  }

  /** The vehicle as the rules take it. */
  get rules(): SkirmishVehicle {
    const { shield, resolve, shieldLoss, facings } = this;
    const systems = this.systems.map(({ id, minor, major }) => [
      id,
      { condition: this._source.conditions[id] ?? "undamaged", minor, major },
    ]);
    return { shield, resolve, shieldLoss, facings, hp: this.hp.value, systems: Object.fromEntries(systems) };
  }

  get current(): { aim: number; move: number; resolve: number } {
    const penalty = skirmish.penalties(this.rules);
    return {
      aim: this.aim - penalty.aim,
      move: Math.max(0, this.move - penalty.move),
      resolve: Math.max(0, this.resolve - penalty.resolve),
    };
  }

  systemName(id: string): string {
    const name = this.systems.find((system) => system.id === id)?.name;
    return name || t(`System.${DEFAULT_SYSTEMS.includes(id) ? id : "unnamed"}`);
  }

  override wrecks(update: Stored): boolean {
    return ((update.hp as Partial<Pool> | undefined)?.value ?? 1) <= 0;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.boundStats("shield");
    this.shieldLoss = this._source.shieldLoss;
    if (this.systems.length === 0) this.systems = DEFAULT_SYSTEMS.map((id) => blankSystem(id));
    for (const name of FACINGS) {
      const facing = this.facings[name];
      facing.shield = bounded(facing.shield, { min: -LIMITS.stat });
      // A facing whose system was deleted falls back on the first one, so that a hit always has somewhere to land.
      if (!this.systems.some(({ id }) => id === facing.system)) facing.system = this.systems[0]!.id;
    }
  }
}

/** What is stored of a vehicle that the rules have returned. */
export function vehicleState({ hp, shieldLoss, systems }: SkirmishVehicle): State {
  const conditions = Object.entries(systems).map(([id, { condition }]) => [id, condition]);
  return { hp, shieldLoss, conditions: Object.fromEntries(conditions) };
}
