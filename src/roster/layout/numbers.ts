import type { Cell } from "../files/worksheet.ts";
import { LIMITS } from "../../rules/index.ts";
import { Unreadable } from "../unreadable.ts";
import { dateError, quoted, readText } from "./text.ts";

export interface Bounds {
  min?: number;
  max?: number;
  /** A distance may have decimals and an inch mark. Everything else is a whole number. */
  distance?: boolean;
}

const NUMBER = /^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]\d+)?$/i;
/** 1,250 is one and a quarter in half of the world, and over a thousand in the other half. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const INCHES = /(?<=[\d¼½¾])\s?(["“”″]|['’′]{2}|in\.?|inch(es)?)$/i;
const FRACTION = /^(\d*)\s?([¼½¾])$/;
/** How a spreadsheet is told to keep a number as text. */
const KEPT_AS_TEXT = /^'(.+)$|^="(.+)"$/;
/** What an East Asian keyboard types for digits and signs. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const DATE = new RegExp(`^(\\d+[-/.]\\d+[-/.]\\d+|\\d+[-. ]+${MONTH}|${MONTH}[- ]\\d+)`, "i");

/** What wargamers type that is not one number, and what to tell them. */
const NOT_NUMBERS: [RegExp, string][] = [
  [/^\d+\s?\+{1,2}$/, "is a roll to beat. Write the stat as a plain number: in Hull Down, higher is better."],
  [/^\d*\s?d\d+/i, "is a dice roll. Write a fixed number."],
  [/^[\d.,]+\s?(cm|mm|m|ft|feet|['’′])$/i, "is in another unit. Write it in the scene's units, as a plain number."],
  [/^=/, "is a formula with no result. Open the file in a spreadsheet and save it again."],
  [/\d\D+\d/, "holds more than one number. Write just one."],
];

/** Reads a number that can be read in only one way, and refuses anything else. */
export function readNumber(cell: Cell, { min = 0, max = LIMITS.stat, distance = false }: Bounds = {}): number {
  // A formula's result can be off in its last digits, which the spreadsheet does not show.
  const number = typeof cell === "number" ? Number(cell.toPrecision(15)) : parse(cell, distance);
  if (!distance && !Number.isInteger(number)) throw new Unreadable(`${quoted(cell)} is not a whole number.`);
  if (number < min || number > max) throw new Unreadable(`${quoted(cell)} is not between ${min} and ${max}.`);
  return number || 0; // Never -0.
}

/** For a text file: the number, with a 0 added if `readNumber` would find it ambiguous. */
export function writeNumber(number: number): string {
  return AMBIGUOUS.test(String(number)) ? `${number}0` : String(number);
}

function parse(cell: string | Date, distance: boolean): number {
  let text = readText(cell)
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(KEPT_AS_TEXT, "$1$2")
    .replace(/^[−–]/, "-");
  if (distance) text = text.replace(INCHES, "");

  const [, whole, fraction] = FRACTION.exec(text) ?? [];
  if (fraction) return Number(whole) + ("¼½¾".indexOf(fraction) + 1) / 4;
  if (AMBIGUOUS.test(text)) {
    const [decimal, thousands] = [Number(text.replace(",", ".")), text.replace(/[.,]/, "")];
    throw new Unreadable(
      `${quoted(cell)} could mean ${decimal} or ${thousands}. Write ${writeNumber(decimal)} or ${thousands}.`,
    );
  }
  if (NUMBER.test(text)) return Number(text.replace(",", "."));
  if (DATE.test(text)) throw dateError(cell);
  const [, reason = "is not a number."] = NOT_NUMBERS.find(([pattern]) => pattern.test(text)) ?? [];
  throw new Unreadable(`${quoted(cell)} ${reason}`);
}
