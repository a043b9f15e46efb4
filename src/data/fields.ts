import { LIMITS } from "../rules/index.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type NumberField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type OptionalNumberField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type TextField<Text extends string = string> = foundry.data.fields.StringField<
  { required: true },
  Text,
  Text,
  Text
>;
export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type PoolField = foundry.data.fields.SchemaField<{ value: NumberField; max: NumberField }>;

interface Bounds {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** A whole number from 0 to the limit on stats, unless the bounds say otherwise. */
export function stat(initial: number, bounds: Bounds = {}): NumberField {
  const options = { required: true, nullable: false, integer: true, min: 0, max: LIMITS.stat, initial, ...bounds };
  return new NumberField(options) as unknown as NumberField;
}

/** A whole number for one of Foundry's own forms, which would draw one that has a maximum as a slider. */
export function count(initial: number): NumberField {
  return new NumberField({ required: true, nullable: false, integer: true, min: 0, initial }) as unknown as NumberField;
}

export function modifier(): NumberField {
  return stat(0, { min: -LIMITS.stat });
}

/** A number that may be left empty. */
export function optional(initial: number | null, bounds: Bounds = {}): OptionalNumberField {
  const options = { required: true, nullable: true, integer: true, min: 0, max: LIMITS.stat, initial, ...bounds };
  return new NumberField(options) as unknown as OptionalNumberField;
}

export function pool(initial: number): PoolField {
  return new SchemaField({ value: stat(initial), max: stat(initial, { min: 1 }) });
}

export function flag(initial: boolean = false): FlagField {
  return new BooleanField({ initial });
}

export function text(initial: string = ""): TextField {
  return new StringField({ required: true, blank: true, initial }) as unknown as TextField;
}

export function choice<Choice extends string>(choices: readonly Choice[], initial: Choice): TextField<Choice> {
  return new StringField({ required: true, choices: [...choices], initial }) as unknown as TextField<Choice>;
}

/** One field for each of the keys. */
export function each<Key extends string, Field extends foundry.data.fields.DataField.Any>(
  keys: readonly Key[],
  field: (key: Key) => Field,
): foundry.data.fields.SchemaField<Record<Key, Field>> {
  return new SchemaField(Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<Key, Field>);
}

export type RecordField<Value extends object> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;
export type ListField<Value extends object> = foundry.data.fields.ArrayField<RecordField<Value>>;

/** Plain data that only the system writes, and that no form edits. */
export function record<Value extends object>(): RecordField<Value> {
  return new foundry.data.fields.ObjectField({ required: true }) as unknown as RecordField<Value>;
}

export function list<Value extends object>(): ListField<Value> {
  return new foundry.data.fields.ArrayField(record<Value>());
}

/** Brings a number that an Active Effect or a module has changed back to one that the rules accept. */
export function bounded(value: unknown, { min = 0, max = LIMITS.stat, integer = true }: Bounds = {}): number {
  const number = Number(value) || 0;
  return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
}
