import type { Data } from "../../shared/data.ts";
import { game } from "../state.ts";
import { h } from "../ui/dom.ts";
import { cleanHTML } from "../utils.ts";
import { ApplicationV2, type Options } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  type?: string;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  content?: string | HTMLDivElement;
  buttons?: Button[];
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };
  declare readonly options: Options & Config;

  /** Resolves the callback's result, or the button's action if that is nullish. Dismissal resolves `null`. */
  static wait({ rejectClose = false, close, ...config }: Config): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit: Config["submit"] = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dismissed: Config["close"] = (event, dialog) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result);
      };
      new this({ ...config, submit, close: dismissed }).render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...(yes as Data) },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...(no as Data) },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...(ok as Data) };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: Config): Promise<unknown> {
    const callback: Button["callback"] = (_, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...(ok as Data) } });
  }

  /** A `div` is kept as markup only: its listeners are lost. */
  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) throw new Error("You must define at least one entry in config.buttons");
    if (typeof content !== "string" && content.attributes.length)
      throw new Error("config.content must have no attributes");
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const footer = buttons.map(({ action, label, icon, type = "submit", default: autofocus }) =>
      h(
        "button",
        { type, autofocus, "data-action": action },
        icon && h("i", { class: icon, inert: true }),
        game.i18n.localize(label),
      ),
    );
    const body = h("div", { class: "dialog-content standard-form", html });
    return h("form", { class: "dialog-form standard-form" }, body, h("footer", { class: "form-footer" }, footer));
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onRender(): Promise<void> {
    if (this.element instanceof HTMLDialogElement && !this.element.open)
      this.element[this.options.modal ? "showModal" : "show"]();
    this.position.left = this.position.top = undefined as never;
    this.setPosition(this.options.position);
    this.options.render?.(new Event("render"), this);
  }

  /** A click runs its button at once, so the browser's own form validation never does. */
  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const pressed = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    if (!pressed) return;
    event.preventDefault();
    void this.#press(pressed, event, target as HTMLButtonElement);
  }

  async #press({ callback, action }: Button, event: Event, target: HTMLButtonElement): Promise<void> {
    await this.options.submit?.((await callback?.(event, target, this)) ?? action, this);
    if (this.options.form.closeOnSubmit) await this.close();
  }

  override _onClose(): void {
    this.options.close?.(new Event("close"), this);
  }
}
