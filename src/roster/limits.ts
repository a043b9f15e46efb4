import { Unreadable } from "./unreadable.ts";

const MEGABYTE = 1024 * 1024;

export const ROSTER_LIMITS = {
  bytes: 5 * MEGABYTE,
  /** Rows of actors and weapons. Empty rows, headers and titles do not count. */
  rows: 5000,
  columns: 256,
  /** Rows that are not empty, above the header. */
  titleRows: 50,
  /** A workbook's contents once unzipped. A full roster comes to about 3 MB. */
  unpackedBytes: 25 * MEGABYTE,
  /** The rectangles from A1 to each worksheet's last filled row and column, added up. */
  cells: 2_000_000,
  seats: 100,
} as const;

export function checkFileSize(bytes: number): void {
  if (bytes <= ROSTER_LIMITS.bytes) return;
  throw new Unreadable(`The file is over ${ROSTER_LIMITS.bytes / MEGABYTE} MB. Split it into smaller rosters.`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes <= ROSTER_LIMITS.unpackedBytes) return;
  const limit = ROSTER_LIMITS.unpackedBytes / MEGABYTE;
  throw new Unreadable(`The workbook unpacks to over ${limit} MB. Copy the roster's cells into a new one.`);
}

export function checkRowCount(rows: number): void {
  if (rows <= ROSTER_LIMITS.rows) return;
  const limit = ROSTER_LIMITS.rows.toLocaleString("en");
  throw new Unreadable(`The roster has more than ${limit} rows. Split it into smaller ones.`);
}

export function checkColumnCount(columns: number, row: number): void {
  if (columns <= ROSTER_LIMITS.columns) return;
  throw new Unreadable(
    `The row has more than ${ROSTER_LIMITS.columns} columns. Remove those that are not needed.`,
    row,
  );
}

/** An early check, for a sheet whose header has not been found yet. */
export function checkFilledRowCount(rows: number): void {
  checkRowCount(rows - ROSTER_LIMITS.titleRows - 1);
}
