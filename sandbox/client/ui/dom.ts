import type { Data } from "../../shared/data.ts";

export type Child = Node | string | false | null | undefined | Child[];

/** Builds an element. Strings become text; only the `html` attribute is parsed. `on…` attributes are listeners. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Data = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "html") element.innerHTML = value as string;
    else if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number") element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

export const nodes = (child: Child): (Node | string)[] =>
  Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : [];

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, inert: true });

export const button = (label: Child, onclick: (event: MouseEvent) => unknown, attributes: Data = {}): HTMLElement =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (
  name: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Data = {},
): HTMLElement =>
  button(icon(name), onclick, { class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes });

export function select(attributes: Data, choices: [unknown, string][], chosen: unknown): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label),
  );
  return h("select", attributes, options);
}

/** A labelled row of a form. */
export function group(label: string, control: HTMLElement, hint = ""): HTMLElement {
  control.setAttribute("aria-label", label);
  const fields = h("div", { class: "form-fields" }, control);
  return h("div", { class: "form-group" }, h("label", {}, label), fields, hint && h("p", { class: "hint" }, hint));
}

export const submit = (label: string): HTMLElement =>
  h("footer", { class: "form-footer" }, h("button", { type: "submit" }, label));

export const region = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const dragAttributes = (data: Data): Data => ({
  draggable: "true",
  ondragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(data)),
});

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
  } catch {
    return {};
  }
}

export function onDrop(element: HTMLElement, handle: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    handle(event);
  });
}

/** Calls back with each pointer move until the button comes up. */
export function track(move: (event: PointerEvent) => void, end?: (event: PointerEvent) => void): void {
  const finished = new AbortController();
  const { signal } = finished;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (event) => (finished.abort(), end?.(event)), { signal });
}
