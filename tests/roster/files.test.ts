import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readRoster, ROSTER_LIMITS } from "../../src/roster/index.ts";
import { edited, read, sample, workbook } from "./support.ts";

const windows1252 = createSinglebyteEncoder("windows-1252");
const ENCODINGS = {
  "UTF-8": strToU8,
  "UTF-8 with a BOM": (text) => strToU8(`\ufeff${text}`),
  "Windows-1252": windows1252,
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

const refusal = (reason, row = 0) => ({ actors: [], problems: [{ row, message: expect.stringContaining(reason) }] });
const units = (count) => Array.from({ length: count }, (_, index) => [`Unit ${index}`, 3]);
const csv = (rows) => Papa.unparse([["Name", "HP"], ...rows]);

describe.each(["skirmish", "heroic"])("the %s sample reads the same", (name) => {
  const text = sample(name).trim();
  const rows = Papa.parse(text).data;
  const mapCells = (change) => rows.map((row) => row.map(change));
  const decimalCommas = mapCells((cell) => cell.replace(/(\d)\.(\d)/, "$1,$2"));

  test.each(
    Object.entries({
      "with semicolons and decimal commas": () => Papa.unparse(decimalCommas, { delimiter: ";" }),
      "with a title full of commas above semicolons": () =>
        `Army, 2nd list, final, really\n\n${Papa.unparse(decimalCommas, { delimiter: ";" })}`,
      "with Excel's separator line": () => `sep=;\r\n${Papa.unparse(rows, { delimiter: ";" })}`,
      "as pasted cells": () => rows.map((row) => row.join("\t")).join("\r\n"),
      "with every cell quoted and padded": () =>
        mapCells((cell) => ` "${cell}" `)
          .map((row) => row.join(","))
          .join("\n"),
      "with old Mac line ends": () => text.replaceAll("\n", "\r"),
      "with empty rows": () => `\n${text.replaceAll("\n", "\n,,,\n\n")}\n\n`,
      "with columns reversed": () => Papa.unparse(rows.map((row) => row.toReversed())),
      "with headings in capitals": () =>
        text.replace(/.*/, (header) => header.toUpperCase().replace("RANGE", "Range (in)")),
      "with dashes for empty cells": () => Papa.unparse(mapCells((cell) => cell || "-")),
      "as a workbook, starting at B3": () =>
        workbook({
          Army: [
            ["Title"],
            [],
            ...mapCells((cell) => (cell && !isNaN(cell) ? Number(cell) : cell)).map((row) => [null, ...row]),
          ],
        }),
      ...Object.fromEntries(Object.entries(ENCODINGS).map(([label, encode]) => [`in ${label}`, () => encode(text)])),
    }),
  )("%s", async (_, make) => {
    const clean = await read(text);
    expect(clean.actors.length).toBeGreaterThan(1);
    expect(await read(await make())).toEqual(clean);
  });
});

test.each(Object.entries(ENCODINGS))("one accented letter in a short file survives %s", async (_, encode) => {
  for (const letter of "ÀÃÅÇÉÑÖØÜÞßàçèéêíñóõöøüÿŒŠž€’–") {
    for (const name of [`${letter}x`, `X${letter}`]) {
      expect((await read(encode(`Name,HP\n${name},3`))).actors[0].name).toBe(name);
    }
  }
});

test("one accented letter at the end of a long file survives", async () => {
  const text = csv([...units(4000).map(([name, hp]) => [name.padEnd(80, "x"), hp]), ["Époque", 1]]);
  expect((await read(windows1252(text))).actors.at(-1).name).toBe("Époque");
});

test.each([
  ['"Lucky" Jim', '"Lucky" Jim'],
  ['"Lucky" "Jim"', '"Lucky" "Jim"'],
  ['Jim "Lucky"', 'Jim "Lucky"'],
  ['"Lucky', '"Lucky'],
  ['"""Lucky"" Jim"', '"Lucky" Jim'],
  ['"Lucky\nJim"', "Lucky Jim"],
])("the pasted cell %j reads as %j, and leaves its neighbours alone", async (cell, name) => {
  expect(await readRoster(`Name\tNotes\tMove\n${cell}\t"Old" hand\t6"\nBo\t\t4"`, "Pasted cells")).toMatchObject({
    actors: [
      { name, system: { notes: '"Old" hand', move: 6 } },
      { name: "Bo", system: { move: 4 } },
    ],
    problems: [],
  });
});

describe("a workbook", () => {
  const tank = (shield) =>
    workbook({
      Army: [
        ["Name", "Shield", "Move"],
        ["Tank", shield, 1.234],
      ],
    });
  const withShieldCell = async (xml) => edited(await tank(5), (sheet) => sheet.replace(/<c r="B2".*?<\/c>/, xml));

  test("holds real numbers, which are never ambiguous", async () => {
    expect((await read(await tank(0.1 * 3 * 10))).actors[0].system).toEqual({ shield: 3, move: 1.234 });
  });

  test("gives a formula's result", async () => {
    expect((await read(await withShieldCell('<c r="B2"><f>3+4</f><v>7</v></c>'))).actors[0].system.shield).toBe(7);
  });

  test.each([
    ["a date", () => tank(new Date(Date.UTC(2026, 2, 4))), "“2026-03-04” is a date"],
    ["an error", () => withShieldCell('<c r="B2" t="e"><f>Z9</f><v>#REF!</v></c>'), "gives #REF!"],
    ["a formula with no result", () => withShieldCell('<c r="B2"><f>3+4</f><v/></c>'), "formula with no result"],
  ])("with %s for a Shield does not make a unit", async (_, make, reason) => {
    expect(await read(await make())).toMatchObject(refusal(reason, 2));
  });

  test("is read from every worksheet that has a header", async () => {
    const { actors, problems } = await read(
      await workbook({
        Intro: [["Read me"]],
        Tanks: [
          ["Name", "Shield"],
          ["Tank", 5],
          ["Truck", 2],
        ],
        Spare: [["Name", "Shield"], [], ["Truck", 3]],
        Cars: [
          ["Name", "Structure"],
          ["Tank", 6],
        ],
      }),
    );
    expect(actors.map(({ name, type }) => [name, type])).toEqual([
      ["Tank", "skirmishVehicle"],
      ["Tank", "heroicVehicle"],
    ]);
    expect(problems).toMatchObject([
      { worksheet: "Intro", warning: true },
      { worksheet: "Tanks", row: 3, message: expect.stringContaining("Row 3 of “Spare”") },
      { worksheet: "Spare", row: 3 },
    ]);
  });
});

describe("limits", () => {
  test("5,000 rows are read, with a title and empty rows besides", async () => {
    expect((await read(`Title\n${csv(units(5000))}${"\n,".repeat(9000)}`)).actors).toHaveLength(5000);
  });

  test("exactly 5 MB is read", async () => {
    expect((await read(csv(units(1)).padEnd(ROSTER_LIMITS.bytes))).actors).toHaveLength(1);
  });

  const small = () =>
    workbook({
      Army: [
        ["Name", "HP"],
        ["A", 1],
      ],
    });
  const append = async (xml) => edited(await small(), (sheet) => sheet.replace("</sheetData>", `${xml}</sheetData>`));

  test.each([
    ["5,001 rows", () => csv(units(5001)), "more than 5,000 rows"],
    ["100,000 rows", () => csv(units(100_000)), "more than 5,000 rows"],
    [
      "5,001 rows over two worksheets",
      () => workbook({ A: [["Name", "HP"], ...units(2500)], B: [["Name", "HP"], ...units(2501)] }),
      "more than 5,000 rows",
    ],
    ["one byte over 5 MB", () => new Uint8Array(ROSTER_LIMITS.bytes + 1), "over 5 MB"],
    [
      "a small workbook that unpacks to a huge one",
      () => append(" ".repeat(ROSTER_LIMITS.unpackedBytes)),
      "unpacks to over 25 MB",
    ],
    [
      "a stray cell in the far corner",
      () => append('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
      "as far as XFD1048576",
    ],
  ])("%s is refused", async (_, make, reason) => {
    expect(await read(await make())).toEqual(refusal(reason));
  });
});

test.each([
  ["a row of 257 columns", () => `Name,HP\nA${",".repeat(256)}x`, "more than 256 columns", 2],
  ["an empty file", () => "", "is empty", 0],
  ["a header alone", () => "Name,HP\n", "no rows below", 0],
  ["rows with no header", () => "Tank,3\nTruck,2", "no header row", 0],
  ["an unclosed quotation mark", () => 'Name,HP\nA,1\n"B,2\nC,3', "quotation mark", 3],
  [
    "an old XLS file",
    () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0, 0, 0),
    "army.csv holds binary data",
    0,
  ],
  ["a zip of something else", () => zipSync({ "content.xml": strToU8("<a/>") }), "not an XLSX workbook", 0],
  ["half a workbook", async () => (await workbook({ A: [["Name"], ["B"]] })).slice(0, 900), "damaged", 0],
])("%s is refused with the reason", async (_, make, reason, row) => {
  expect(await read(await make())).toEqual(refusal(reason, row));
});
