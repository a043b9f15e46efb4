import { type Data, isPlain } from "../../shared/data.ts";
import { Hooks } from "../hooks.ts";
import { busy, game, ui } from "../state.ts";
import { h } from "../ui/dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildWindow } from "./frame.ts";

type Action = (event: PointerEvent, target: HTMLElement) => unknown;
type Position = Partial<Record<"left" | "top", number> & Record<"width" | "height", number | "auto">>;

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: "div";
  classes: string[];
  window: {
    frame: boolean;
    title: string;
    icon?: string;
    resizable?: boolean;
    contentTag?: "section";
    contentClasses?: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: {
    handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
    submitOnChange?: boolean;
    closeOnSubmit?: boolean;
  };
  position: Position;
}

export type RenderOptions = Data & { force?: boolean; isFirstRender?: boolean; parts?: string[] };

export const instances = new Map<string, Application>();
let lastId = 0;
let frontmost = 100;

/** Objects merge, and arrays join. */
function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (Array.isArray(value)) into[key] = [...(Array.isArray(old) ? (old as unknown[]) : []), ...(value as unknown[])];
    else into[key] = isPlain(value) ? mergeOptions(isPlain(old) ? old : {}, value) : value;
  }
  return into;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, title: "" },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Options;
  readonly position: Position;
  #element: HTMLElement | undefined;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : (this.#element?.querySelector("form") ?? null);
  }

  get window(): Record<"header" | "title" | "content", HTMLElement | null | undefined> {
    const part = (name: string): HTMLElement | null | undefined => this.#element?.querySelector(`.window-${name}`);
    return { header: part("header"), title: part("title"), content: part("content") };
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  _initializeApplicationOptions(options: Data): Options {
    const defaults = lineage(this)
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"))
      .map((cls) => cls.DEFAULT_OPTIONS);
    return [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as Options;
  }

  /** Renders wait their turn. Without `force`, one that is not on screen stays off it. */
  render(given: RenderOptions | boolean = {}, rest: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof given === "boolean" ? { ...rest, force: given } : { ...given }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = undefined;
      this.#rendered = false;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return busy(turn.then(() => this));
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = !this.#rendered);
    if (first && !options.force) return;
    if (this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#element ??= this.#frame();
    instances.set(this.id, this);
    const { title, content } = this.window;
    this._replaceHTML(await this._renderHTML(context, options), content ?? this.element, options);
    if (first) this._insertElement(this.element);
    this.#rendered = true;
    if (title) {
      // A window keeps its first title unless a render gives another.
      const renamed = (options.window as Data | undefined)?.title as string | undefined;
      if (first || renamed) title.textContent = renamed ?? this.title;
      if (options.force) this.bringToFront();
      this.setPosition(options.position as Position | undefined);
    }
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  #announce(event: string, ...args: unknown[]): void {
    for (const { name } of lineage(this)) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  #frame(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const element = h(tag, { id: this.id, class: [...(window.frame ? ["application"] : []), ...classes].join(" ") });
    if (window.frame) buildWindow(this, element);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    element.addEventListener("submit", (event) => void busy(this._onSubmitForm(form, event)));
    if (element instanceof HTMLFormElement)
      element.addEventListener("change", (event) => this._onChangeForm(form, event));
    return element;
  }

  #onClick(event: PointerEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  setPosition(change: Position = {}): void {
    const { style } = this.element;
    const { width, height, left, top } = Object.assign(this.position, change);
    const pixels = (size: unknown): string => (typeof size === "number" ? `${size}px` : "");
    Object.assign(style, { width: pixels(width), height: pixels(height) });
    const place = (wanted: number | undefined, room: number): number => Math.max(Math.min(wanted ?? room / 2, room), 0);
    this.position.left = place(left, innerWidth - this.element.offsetWidth);
    this.position.top = place(top, innerHeight - this.element.offsetHeight);
    Object.assign(style, { left: pixels(this.position.left), top: pixels(this.position.top) });
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++frontmost);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return ui.notifications.error(error as Error, { console: true });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(form: Options["form"], event: Event): void {
    if (form.submitOnChange) void busy(this._onSubmitForm(form, event));
  }

  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    document.body.append(element);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _canRender(_options: RenderOptions): boolean | void {}
  _configureRenderOptions(_options: RenderOptions): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}
  _onClose(_options: Data): void {}
  async _preClose(_options: Data): Promise<void> {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
}

export type Application = ApplicationV2;

/** An application's class, then each class that it extends. */
function lineage(app: Application): (typeof ApplicationV2)[] {
  const classes: (typeof ApplicationV2)[] = [];
  for (let cls: unknown = app.constructor; cls !== Function.prototype; cls = Object.getPrototypeOf(cls)) {
    classes.push(cls as typeof ApplicationV2);
  }
  return classes;
}
