export const SYSTEM_ID = "hull-down";

export type Words = Record<string, string | number>;

/** The path at which Foundry serves one of the system's own files. */
export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

/** The text of a language key under `HULLDOWN`. The result is plain text, not HTML. */
export function t(key: string, words: Words = {}): string {
  return game.i18n.format(`HULLDOWN.${key}`, words as Record<string, string>);
}

/** Shows plain text as a notification. Foundry reads notifications as HTML, so names are escaped here. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}
