import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { strToU8 } from "fflate";
import { chardet } from "jschardet";
import Papa from "papaparse";
import { knownColumns } from "../layout/columns.ts";
import { checkFilledRowCount, ROSTER_LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { filledRow, type Cell, type Row, type Worksheet } from "./worksheet.ts";

/** What spreadsheets save. With more to choose from, one accented letter is too little to go by. */
const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"];
const DELIMITERS = [",", ";", "\t", "|"];
/** Excel obeys a first line such as `sep=;`, and gives it no row number. */
const SEPARATOR_LINE = /^sep=.\n/i;

/** Reads CSV, TSV or pasted cells. */
export function readDelimited(bytes: Uint8Array, fileName: string): Worksheet {
  const text = decode(bytes).replace(/\r\n?/g, "\n").replace(SEPARATOR_LINE, "");
  if (text.includes("\0")) throw new Unreadable(`${fileName} holds binary data. Save it again as CSV, TSV or XLSX.`);

  const delimiter = headerDelimiter(text);
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(unpadQuotes(text, delimiter), {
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

function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: ROSTER_LIMITS.bytes });
  // The detector writes "utf-16-le" for the standard's "utf-16le".
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}

/** The delimiter that makes the best header. Counting delimiters instead is misled by titles and decimal commas. */
function headerDelimiter(text: string): string {
  const lines = text.trimStart().slice(0, 20_000).split("\n");
  const scores = DELIMITERS.map((delimiter) => Math.max(...lines.map((line) => knownColumns(line.split(delimiter)))));
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** People type `a, "b, c"`, but in CSV a quotation mark counts only as the first character of a cell. */
function unpadQuotes(text: string, delimiter: string): string {
  const edge = `[^${delimiter}\\n]`;
  return text.replace(new RegExp(`(?<!${edge}) *("[^"]*(?:""[^"]*)*") *(?!${edge})`, "g"), "$1");
}
