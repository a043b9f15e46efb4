import { type Data, isPlain } from "../../shared/data.ts";
import { BooleanField, type DataField, NumberField, StringField } from "../data/fields.ts";
import { game } from "../state.ts";
import { unmodelled } from "../strict.ts";
import { h } from "../ui/dom.ts";

type Helper = { hash: Data };

const text = (value: unknown, localize: unknown): string =>
  localize ? game.i18n.localize(String(value)) : String(value);
const safe = (...elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));

/** A list of plain values is keyed by position, as in Foundry. */
function options(
  choices: object,
  { selected, blank, localize, valueAttr = "value", labelAttr = "label" }: Data,
): HTMLElement[] {
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || !choice) return { value: key, label: choice, disabled: false };
    const { [String(valueAttr)]: value = key, [String(labelAttr)]: label, disabled } = choice as Data;
    return { value: String(value), label, disabled };
  });
  if (typeof blank === "string") entries.unshift({ value: "", label: blank, disabled: false });
  return entries.map(({ value, label, disabled }) =>
    h("option", { value, disabled, selected: chosen.includes(value) }, text(label, localize)),
  );
}

export function formInput(field: DataField, config: Data): HTMLElement {
  const { name = field.fieldPath, value = field.initial, id, disabled, placeholder, classes } = config;
  const shared = { name, id, disabled, placeholder, class: classes };
  const numeric = field instanceof NumberField;
  const choices = config.options ?? config.choices ?? field.getChoices();
  if (choices) {
    const listed = Array.isArray(choices) && !isPlain(choices[0]);
    const keyed = listed ? Object.fromEntries(choices.map((one: string) => [one, one])) : choices;
    return h(
      "select",
      { ...shared, "data-dtype": numeric && "Number" },
      options(keyed, { ...config, selected: value }),
    );
  }
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: Boolean(value) });
  if (field instanceof StringField) return h("input", { ...shared, type: "text", value });
  if (!numeric) return unmodelled(`an input for a ${field.constructor.name}`);
  const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
  return h("input", { ...shared, type: "number", value, min, max, step });
}

export function formGroup(field: DataField, config: Data): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint, localize, rootId, classes = "", stacked } = config;
  const id =
    typeof rootId === "string" ? `${rootId}-${(config.name as string | undefined) ?? field.fieldPath}` : config.id;
  return h(
    "div",
    { class: `form-group ${classes as string}${stacked ? " stacked" : ""}` },
    h("label", { for: id }, text(label, localize)),
    h("div", { class: "form-fields" }, formInput(field, { ...config, id, classes: undefined })),
    Boolean(hint) && h("p", { class: "hint" }, text(hint, localize)),
  );
}

/** Handlebars itself throws on any helper that is not here. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Helper) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    selectOptions: (choices: object, { hash }: Helper) => safe(...options(choices, hash)),
  });
}
