import { bounded } from "../../data/fields.ts";
import { t } from "../../platform/text.ts";

export type Value = string | number | boolean | null;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface EditedSheet {
  element: HTMLElement;
  render(): Promise<unknown>;
  /** Stores the value of one control, by its name. */
  save(name: string, value: Value): Promise<unknown>;
}

const writes = new WeakMap<HTMLElement, Promise<unknown>>();

/** Runs a sheet's writes one after another, so that one which rewrites a whole list starts from the last one's result. */
export function inOrder(sheet: EditedSheet, write: () => unknown): Promise<unknown> {
  const done = Promise.allSettled([writes.get(sheet.element)]).then(write);
  writes.set(sheet.element, done);
  return done;
}

/** Saves each control alone as it changes. Submitting the whole form could write old values over new damage. */
export function saveOnChange(sheet: EditedSheet): void {
  sheet.element.addEventListener("change", (event) => {
    const control = event.target as Control;
    if (control.name && control.closest(".hd-sheet")) void commit(sheet, control);
  });
}

async function commit(sheet: EditedSheet, control: Control): Promise<void> {
  const typed = control.value;
  const value = valueOf(control);
  try {
    if (value !== undefined) await inOrder(sheet, () => sheet.save(control.name, value));
  } finally {
    // Foundry does not render when nothing changed, and the control has to show what was stored.
    if ("defaultValue" in control && control.value === typed) control.defaultValue = typed;
    await sheet.render();
  }
}

/** A number is brought within its control's bounds. Undefined, for a control that may not be empty, keeps the old value. */
function valueOf(control: Control): Value | undefined {
  if (!isInput(control)) return control.value;
  if (control.type === "checkbox") return control.checked;
  const text = control.value.trim();
  if (control.validity.badInput || (control.required && text === "")) return undefined;
  if (control.type !== "number") return text;
  const bounds = { min: Number(control.min), max: Number(control.max), integer: control.step === "1" };
  return text === "" ? null : bounded(text, bounds);
}

/** Not `instanceof`, which fails once v14 has detached the sheet into another browser window. */
function isInput(control: Control): control is HTMLInputElement {
  return control.localName === "input";
}

export function saveChanges(document: Actor | Item | ActiveEffect | TokenDocument, changes: object): Promise<unknown> {
  return (document as Actor).update(foundry.utils.expandObject(changes) as never);
}

/** Lets the user choose a picture. A prototype token that showed the old one follows. */
export async function pickArt(document: Actor | Item): Promise<void> {
  const current = document.img ?? "";
  const isTokenArt = document instanceof Actor && !document.token && document.prototypeToken.texture.src === current;
  const callback = (img: string): void =>
    void saveChanges(document, { img, ...(isTokenArt && { "prototypeToken.texture.src": img }) });
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

export async function deleteIfConfirmed(document: Item | ActiveEffect): Promise<void> {
  const question = t("Sheet.deleteQuestion", { name: document.name });
  const isSure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "HULLDOWN.Sheet.deleteTitle" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    rejectClose: false,
  });
  if (isSure) await document.delete();
}
