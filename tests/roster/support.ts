import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/universal";
import { readRoster } from "../../src/roster/index.ts";

export const sample = (name) => readFileSync(new URL(`samples/${name}.csv`, import.meta.url), "utf8");

export const read = (content, options?) =>
  readRoster(typeof content === "string" ? strToU8(content) : content, "army.csv", options);

/** An XLSX file, from rows by worksheet name. */
export async function workbook(worksheets) {
  const sheets = Object.entries(worksheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "d-mmm" }));
  return new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer());
}

/** The workbook with its first worksheet's XML changed. */
export function edited(bytes, edit) {
  const parts = unzipSync(bytes);
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) });
}

export const arc = (...facings) =>
  Object.fromEntries(["front", "right", "rear", "left"].map((facing) => [facing, facings.includes(facing)]));
export const TURRET = arc("front", "right", "rear", "left");
