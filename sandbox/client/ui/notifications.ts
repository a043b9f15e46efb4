import type { Data } from "../../shared/data.ts";
import { game } from "../state.ts";
import { cleanHTML, escapeHTML } from "../utils.ts";
import { h, region } from "./dom.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

/** A message is HTML. Only the values in `format` are escaped. */
export class Notifications {
  notify(
    message: string | Error,
    type: "info" | "success" | "warning" | "error" = "info",
    options: Options = {},
  ): void {
    let text = message instanceof Error ? message.message : message;
    const { format, escape = true } = options;
    const values = Object.entries(format ?? {}).map(
      ([key, value]) => [key, escape ? escapeHTML(value) : value] as const,
    );
    if (format) text = game.i18n.format(text, Object.fromEntries(values));
    else if (options.localize) text = game.i18n.localize(text);
    const element = h("li", { class: `notification ${type}`, role: "status" }, h("p", { html: cleanHTML(text) }));
    region("notifications").append(element);
    if (options.permanent) element.addEventListener("click", () => element.remove());
    else setTimeout(() => element.remove(), 5000);
    element.classList.toggle("permanent", Boolean(options.permanent));
    if (options.console) console[type === "error" ? "error" : "log"](message);
  }

  info = (message: string, options?: Options): void => this.notify(message, "info", options);
  success = (message: string, options?: Options): void => this.notify(message, "success", options);
  warn = (message: string, options?: Options): void => this.notify(message, "warning", options);
  error = (message: string | Error, options?: Options): void => this.notify(message, "error", options);
}

/** `data-tooltip` is a language key or HTML. `data-tooltip-text` is text. An empty one shows the ARIA label. */
export function watchTooltips(): void {
  const tip = region("tooltip");
  let timer: number | undefined;
  const hide = (): void => {
    clearTimeout(timer);
    tip.classList.remove("active");
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", ({ target }) => {
    hide();
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (!owner) return;
    const { tooltip, tooltipText, tooltipHtml } = owner.dataset;
    const html = tooltipHtml ?? (tooltip && game.i18n.localize(tooltip));
    if (html && !tooltipText) tip.innerHTML = cleanHTML(html);
    else tip.textContent = tooltipText || owner.ariaLabel;
    timer = window.setTimeout(() => {
      const { left, width, top, bottom } = owner.getBoundingClientRect();
      const x = Math.min(Math.max(left + (width - tip.offsetWidth) / 2, 4), innerWidth - tip.offsetWidth - 4);
      const y = bottom + tip.offsetHeight + 8 < innerHeight ? bottom + 6 : top - tip.offsetHeight - 6;
      Object.assign(tip.style, { left: `${x}px`, top: `${y}px` });
      tip.classList.toggle("active", owner.isConnected);
    }, 400);
  });
}
