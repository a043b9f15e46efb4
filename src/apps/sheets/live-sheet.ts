import { pickArt, saveOnChange, type Value } from "./editing.ts";
import { follow } from "./follow.ts";
import { identityView } from "./header.ts";
import { lock, patch } from "./patch.ts";
import { loadPartials } from "./templates.ts";

/** What every sheet does: it saves each control as it changes, and keeps up with play without being redrawn. */
export function LiveSheetMixin<Base extends abstract new (...args: never) => object>(base: Base): Base {
  // It uses only what actor and item sheets share, so either can stand for the base's type.
  abstract class LiveSheet extends (base as unknown as typeof foundry.applications.sheets.ItemSheetV2) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["hull-down", "hd-sheet-window"],
      actions: {
        pickArt(this: LiveSheet): Promise<void> {
          return pickArt(this.document);
        },
      },
    };

    #unfollow: (() => void) | undefined;

    abstract shows(actor: Actor): boolean;
    abstract save(name: string, value: Value): Promise<unknown>;

    protected override async _prepareContext(options: never): Promise<never> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), ...identityView(this.document, this.isEditable) } as never;
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      const shown = content.querySelector<HTMLElement>(".hd-sheet");
      if (shown && parts.sheet) patch(shown, parts.sheet);
      else super._replaceHTML(parts, content, options);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      saveOnChange(this);
      this.#unfollow = follow(this);
    }

    protected override _onClose(options: never): void {
      super._onClose(options);
      this.#unfollow?.();
    }

    protected override _toggleDisabled(disabled: boolean): void {
      if (disabled) lock(this.element);
    }
  }
  return LiveSheet as unknown as Base;
}
