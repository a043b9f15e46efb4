import type { Cell } from "../files/worksheet.ts";
import type { Column } from "./columns.ts";
import { readNumber, type Bounds } from "./numbers.ts";
import { readText } from "./text.ts";

/** How one column maps to stored stats, in both directions. */
export interface Field<Stats> {
  column: Column;
  /** Throws `Unreadable` for a cell that it does not understand. */
  read(cell: Cell): Stats;
  /** What an empty cell or a dash means. Without this, it means that the sheet does not say. */
  readBlank?(cell: Cell): Stats;
  write(stats: Stats): string | number | undefined;
}

type KeyOf<Stats, Value> = { [Key in keyof Stats]-?: Value extends Stats[Key] ? Key : never }[keyof Stats];

export function numberField<Stats>(column: Column, key: KeyOf<Stats, number>, bounds?: Bounds): Field<Stats> {
  return {
    column,
    read: (cell) => ({ [key]: readNumber(cell, bounds) }) as Stats,
    write: (stats) => stats[key] as number | undefined,
  };
}

export function notesField(column: Column): Field<{ notes?: string }> {
  return { column, read: (cell) => ({ notes: readText(cell) }), write: ({ notes }) => notes };
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
