import { t } from "../../platform/text.ts";
import { LIMITS } from "../../rules/index.ts";

/** One labelled control, as the `field` partial draws it. */
export interface Field {
  name: string;
  label: string;
  value: string | number | boolean | null;
  isFlag?: boolean;
  choices?: Record<string, string>;
  min?: number;
  max?: number;
  step?: "1" | "any";
  /** What an empty number means. Without it, the number is required. */
  empty?: string;
  /** The value in play, when effects or damage make it differ from the stored one, and why. */
  now?: { value: number; isLower: boolean };
  note?: string;
  /** Whether someone who cannot edit the sheet may use it. */
  always?: boolean;
}

export function numberField(name: string, label: string, value: number | null, more: Partial<Field> = {}): Field {
  return { name, label, value, min: 0, max: LIMITS.stat, step: "1", ...more };
}

/** The choices of a select, labelled from a group of language keys. */
export function choicesOf(group: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, t(`${group}.${value}`)]));
}

/** The control for a field of `system`. It holds the stored value, so that saving never bakes an effect in. */
export function systemField(document: Actor | Item, path: string, inPlay?: number | null): Field {
  const model = document.system as unknown as foundry.abstract.DataModel.Any;
  const name = `system.${path}`;
  const key = `${document instanceof Actor ? "Actor" : "Weapon"}.FIELDS.${path}`;
  const label = t(`${key}.label`);
  const value = foundry.utils.getProperty(model._source, path) as Field["value"];
  const field: unknown = model.schema.getField(path);
  if (!(field instanceof foundry.data.fields.NumberField)) {
    return { name, label, value, isFlag: typeof value === "boolean" };
  }
  const now = inPlay ?? (foundry.utils.getProperty(model, path) as number | null);
  return numberField(name, label, value as number | null, {
    min: field.min!,
    max: field.max!,
    step: field.integer ? "1" : "any",
    ...(field.nullable && { empty: t(`${key}.empty`) }),
    ...(now !== null && now !== value && { now: { value: Number(now.toFixed(2)), isLower: now < Number(value) } }),
  });
}
