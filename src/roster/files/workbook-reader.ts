import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { checkFilledRowCount, checkUnpackedSize, ROSTER_LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { columnIndex, columnLetter, filledRow, type Worksheet } from "./worksheet.ts";

const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ERROR_CELL = /(<(?:\w+:)?c [^<>]*?\bt=)"e"/g;
const UNCALCULATED_CELL = /(<c r="\w+")[^<>]*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export async function readWorkbook(bytes: Uint8Array, fileName: string): Promise<Worksheet[]> {
  try {
    const worksheets = await readExcelFile(vetted(bytes));
    return worksheets.map(({ sheet, data }) => ({
      ...(worksheets.length > 1 && { name: sheet }),
      rows: data.flatMap((values, index) => filledRow(index + 1, values) ?? []),
    }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`${fileName} is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.`);
  }
}

/** The workbook's XML alone, held to the limits before it is parsed. */
function vetted(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      checkUnpackedSize((unpacked += Math.max(size, originalSize)));
      return true;
    },
  });

  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    if (!/worksheets\/[^/]+\.xml$/.test(name)) continue;
    const xml = strFromU8(part);
    const { rows, columns } = extentOf(xml);
    if ((cells += rows * columns) > ROSTER_LIMITS.cells) {
      const corner = `${columnLetter(columns - 1)}${rows}`;
      throw new Unreadable(`A worksheet reaches as far as ${corner}. Copy the roster's cells into a new workbook.`);
    }
    // The reader would give #REF!, or a formula with no result, as an empty cell, which would then get a default.
    parts[name] = strToU8(xml.replace(ERROR_CELL, '$1"str"').replace(UNCALCULATED_CELL, '$1 t="str"><v>=$2</v></c>'));
  }
  return zipSync(parts, { level: 0 });
}

/** The reader fills this whole rectangle, so one stray cell far away could use up the memory. */
function extentOf(xml: string): { rows: number; columns: number } {
  const filledRows = new Set<number>();
  let columns = 0;
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    columns = Math.max(columns, columnIndex(letters!) + 1);
    checkFilledRowCount(filledRows.add(Number(row)).size);
  }
  return { rows: Math.max(0, ...filledRows), columns };
}
