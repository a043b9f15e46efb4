import { strToU8 } from "fflate";
import Papa from "papaparse";
import { knownColumns } from "../layout/columns.ts";
import { checkFilledRowCount } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { filledRow, type Cell, type Row, type Worksheet } from "./worksheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** Excel obeys a first line such as `sep=;`, and gives it no row number. */
const SEPARATOR_LINE = /^sep=.\n/i;

/** Reads CSV, TSV or pasted cells. */
export function readDelimited(content: string, fileName: string): Worksheet {
  const text = content
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(SEPARATOR_LINE, "");
  if (text.includes("\0")) throw new Unreadable(`${fileName} holds binary data. Save it again as CSV, TSV or XLSX.`);

  const delimiter = headerDelimiter(text);
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
    fastMode: false, // Fast mode splits the whole file before the first row can be counted.
    step: ({ data, errors }) => {
      const row = filledRow(++number, data);
      if (errors.length > 0) {
        throw new Unreadable("A cell starts with a quotation mark but does not end with one. Remove the mark.", number);
      }
      if (row) checkFilledRowCount(rows.push(row));
    },
  });
  return { rows };
}

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export function writeDelimited(rows: Cell[][]): Uint8Array<ArrayBuffer> {
  return strToU8(`\ufeff${Papa.unparse(rows, { newline: "\r\n" })}\r\n`);
}

/** The delimiter that makes the best header. Counting delimiters instead is misled by titles and decimal commas. */
function headerDelimiter(text: string): string {
  const lines = text.trimStart().slice(0, 20_000).split("\n");
  const scores = DELIMITERS.map((delimiter) => Math.max(...lines.map((line) => knownColumns(line.split(delimiter)))));
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/**
 * People type `a, "b, c"`, but in CSV a quotation mark counts only as the first character of a cell. And a spreadsheet
 * copies `"Lucky" Jim` between tabs just as it is, where CSV would quote it.
 */
function withStrictQuotes(text: string, delimiter: string): string {
  const edge = `[^${delimiter}\\n]`;
  const cell = new RegExp(`(?<!${edge}) *(?:("[^"]*(?:""[^"]*)*") *(?!${edge})|"${edge}*)`, "g");
  const asTyped = (typed: string): string => (delimiter === "\t" ? `"${typed.replaceAll('"', '""')}"` : typed);
  return text.replace(cell, (typed, quoted?: string) => quoted ?? asTyped(typed));
}
