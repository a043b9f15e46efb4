import type { Cell } from "../files/worksheet.ts";
import { Unreadable } from "../unreadable.ts";

/** What people put in a cell that they mean to be empty. */
const PLACEHOLDER = /^([-–—]*|n\/a|none)$/i;
const FORMULA = /^[=+\-@]/;
const TOTAL = /^(grand |sub)?totals?:?$/i;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" && PLACEHOLDER.test(cell);
}

export function isTotal(cell: Cell): boolean {
  return TOTAL.test(String(cell));
}

/** The cell as a message shows it. */
export function quoted(cell: Cell): string {
  const text = cell instanceof Date ? cell.toJSON()?.slice(0, 10) : String(cell);
  return `“${text?.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export function readText(cell: Cell): string {
  if (cell instanceof Date) throw dateError(cell);
  const text = String(cell).normalize();
  if (SPREADSHEET_ERROR.test(text)) throw new Unreadable(`The cell's formula gives ${text}. Correct the formula.`);
  if (text.includes("\ufffd")) {
    throw new Unreadable(`A letter of ${quoted(text)} was lost when the file was saved. Save it as XLSX or CSV UTF-8.`);
  }
  return needsApostrophe(text) ? text.replace(/^'/, "") : text;
}

export function readName(cell: Cell): string {
  return readText(cell).replace(/\s+/g, " ");
}

/** Text that would be taken for a formula, a total or an empty cell gets the apostrophe that `readText` takes off. */
export function writeText(text: string, inWorkbook: boolean): string {
  // A workbook stores text as text, so a formula's first character is harmless there.
  const isSafe = !text || !needsApostrophe(text) || (inWorkbook && readsBack(text));
  return isSafe ? text : `'${text}`;
}

export function dateError(cell: Cell): Unreadable {
  return new Unreadable(
    `${quoted(cell)} is a date, which the spreadsheet may have made of what was typed. ` +
      "Clear the cell's format and type the value again.",
  );
}

function needsApostrophe(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return FORMULA.test(bare) || SPREADSHEET_ERROR.test(bare) || isTotal(bare) || (bare !== "" && isBlank(bare));
}

function readsBack(text: string): boolean {
  return FORMULA.test(text) && !isBlank(text);
}
