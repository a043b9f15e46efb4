import type { Data } from "../../shared/data.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map((one) => one.value);
  if (type === "checkbox") {
    const { checked } = control as HTMLInputElement;
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return checked;
    if (!checked) return null;
  }
  const kind = dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String");
  if (kind === "Number") return value === "" ? null : Number(value);
  return kind === "Boolean" ? value === "true" : value;
}

/** Every named, enabled control of a form. `object` has typed values under flat keys; a repeated name gives a list. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const values = new Map<string, unknown[]>();
    for (const control of form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled")) {
      if (control.type === "radio" && !(control as HTMLInputElement).checked) continue;
      values.set(control.name, [...(values.get(control.name) ?? []), valueOf(control)]);
    }
    for (const [name, all] of values) this.object[name] = all.length > 1 ? all : all[0];
  }
}
