import type { Data } from "../../shared/data.ts";
import { busy } from "../state.ts";
import { h } from "../ui/dom.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

const templates = new Map<string, Promise<HandlebarsTemplateDelegate>>();

async function compile(path: string): Promise<HandlebarsTemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** A loaded template is also a partial, named by its path unless given an id. */
export async function getTemplate(path: string, id = path): Promise<HandlebarsTemplateDelegate> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await busy(loading);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: Data): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** Swaps a part's markup, keeping scroll positions and the focus, which is found again by id or name. */
function swap(prior: HTMLElement, replace: () => HTMLElement, { scrollable = [] }: Part): void {
  const within = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolled = scrollable.map((selector) => within(prior, selector)?.scrollTop ?? 0);
  const focused = prior.querySelector<HTMLInputElement>(":focus");
  const focus = focused?.id
    ? `#${CSS.escape(focused.id)}`
    : focused?.name && `${focused.tagName}[name="${focused.name}"]`;
  const next = replace();
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  scrollable.forEach((selector, index) => within(next, selector)?.scrollTo({ top: scrolled[index] ?? 0 }));
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      if (options.isFirstRender) this.#parts = {};
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        await loadTemplates(part.templates ?? []);
        const holder = h("div", {
          html: await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        });
        if (!part.root && holder.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(rendered)) {
        const part = this.#descriptors[id] as Part;
        const prior = this.#parts[id];
        const next = part.root ? content : element;
        const replace = (): HTMLElement => {
          if (part.root) content.replaceChildren(...element.childNodes);
          else if (prior) prior.replaceWith(element);
          else content.append(element);
          return next;
        };
        if (prior) swap(prior, replace, part);
        else replace();
        this.#parts[id] = next;
        this._attachPartListeners(id, next, options);
      }
    }

    override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    }
  };
}
