import { checkColumnCount, ROSTER_LIMITS } from "../limits.ts";

/** An empty cell is "". Only a workbook has numbers and dates: in a text file they are strings. */
export type Cell = string | number | Date;

export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

export interface Worksheet {
  name?: string;
  /** Only the rows that hold something. */
  rows: Row[];
}

/** A, B, … Z, AA, for 0, 1, … 25, 26. */
export function columnLetter(index: number): string {
  return (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(letters: string): number {
  return letters.split("").reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** The row without stray spaces or invisible characters, or nothing if it is empty. */
export function filledRow(number: number, values: unknown[]): Row | undefined {
  const filled = values.findLastIndex((value) => toCell(value) !== "") + 1;
  checkColumnCount(filled, number);
  return filled > 0 ? { number, cells: values.slice(0, ROSTER_LIMITS.columns).map(toCell) } : undefined;
}

function toCell(value: unknown): Cell {
  if (typeof value === "number" || value instanceof Date) return value;
  if (typeof value === "boolean") return String(value).toUpperCase();
  if (typeof value !== "string") return "";
  return value.replace(/[\u200b\ufeff]/g, "").trim();
}
