import type { Locator } from "@playwright/test";
import type { Seat } from "./support/seat.ts";

export const HOSTILE = `<img src=x onerror=alert(1)> "O'Neil" a.b {{name}} {name} $& 🚀`;

/** What an actor in the sidebar has stored under `system`. */
export const stored = (seat: Seat, name: string) =>
  seat.page.evaluate((wanted) => game.actors.getName(wanted).toObject().system, name);

export const update = (seat: Seat, name: string, changes: object) =>
  seat.page.evaluate(async ([wanted, data]) => void (await game.actors.getName(wanted).update(data)), [name, changes]);

export const field = (sheet: Locator, label: string) => sheet.getByLabel(label, { exact: true });
export const button = (sheet: Locator, name: string) => sheet.getByRole("button", { name, exact: true });
export const openTab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();

export async function enter(sheet: Locator, label: string, value: string | number) {
  await field(sheet, label).fill(String(value));
  await field(sheet, label).blur();
}
