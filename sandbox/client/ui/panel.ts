import type { Data } from "../../shared/data.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Document } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { type Child, nodes, region } from "./dom.ts";

/** One of the table's own applications, drawn from elements in place of templates. */
export abstract class Panel extends ApplicationV2 {
  abstract body(): Child;

  override async _renderHTML(): Promise<Child> {
    return this.body();
  }

  override _replaceHTML(result: Child, content: HTMLElement): void {
    content.replaceChildren(...nodes(result));
  }

  /** Whether a write changes what the panel shows. Only an update's second argument is its changes. */
  shows(_written: Document, _changesOrOptions: Data): boolean {
    return true;
  }

  /** Draws again, once, after any run of writes to these kinds of document. */
  watch(...documentNames: string[]): this {
    let due = false;
    const redraw = (...args: unknown[]): void => {
      if (due || (args.at(-2) as Data).render === false || !this.shows(...(args as [Document, Data]))) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        void this.render();
      });
    };
    for (const name of documentNames)
      for (const action of ["create", "update", "delete"]) Hooks.on(action + name, redraw);
    return this;
  }
}

/** A panel that fills the page's element of the same id. */
export abstract class Docked extends Panel {
  static override DEFAULT_OPTIONS: Data = { tag: "section", window: { frame: false } };

  override _insertElement(element: HTMLElement): void {
    element.classList.add(...region(this.id).classList);
    region(this.id).replaceWith(element);
  }
}
