import writeExcelFile from "write-excel-file/universal";
import type { Cell } from "./worksheet.ts";

/** Each worksheet's first row is its header. */
export async function writeWorkbook(worksheets: { name: string; rows: Cell[][] }[]): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = worksheets.map(({ name, rows: [header = [], ...rows] }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: header.map((heading, index) => ({
      width: Math.min(40, 3 + Math.max(String(heading).length, ...rows.map((row) => String(row[index]).length))),
    })),
    data: [header.map((value) => ({ value, fontWeight: "bold" as const })), ...rows.map((row) => row.map(literal))],
  }));
  return new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer());
}

/** In a workbook, `_x0041_` stands for A unless its first underscore is itself written that way. */
function literal(cell: Cell): Cell {
  return typeof cell === "string" ? cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : cell;
}
