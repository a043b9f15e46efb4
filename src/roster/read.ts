import { Entry, type KnownTypes } from "./entry.ts";
import { readDelimited } from "./files/delimited.ts";
import type { Row, Worksheet } from "./files/worksheet.ts";
import { isTotal, quoted } from "./layout/text.ts";
import { checkFileSize, checkRowCount } from "./limits.ts";
import { sharingNames } from "./namesakes.ts";
import type { Problem, Roster } from "./roster.ts";
import { Table } from "./table.ts";
import { Unreadable } from "./unreadable.ts";

export interface ReadOptions {
  /** The types of the actors that already have a name. With it, a sheet of just Name and HP can update a vehicle. */
  knownTypes?: KnownTypes;
}

/** How an XLSX file starts, whatever its name. */
const ZIP = [0x50, 0x4b, 3, 4];
const NO_HEADER = "has no header row. One row must name the columns, and one of them must be Name.";

/**
 * Reads a CSV, TSV or XLSX roster. Bad input never throws: an actor with a problem is left out whole, and a file that
 * cannot be read at all gives one problem and no actors.
 * @param content   A file's bytes, or text such as pasted cells.
 * @param fileName  For messages. The format is told from the bytes.
 */
export async function readRoster(
  content: Uint8Array | string,
  fileName: string,
  options: ReadOptions = {},
): Promise<Roster> {
  try {
    checkFileSize(content.length);
    return rosterIn(await worksheetsIn(content, fileName), options.knownTypes ?? (() => []));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { actors: [], problems: [{ row: error.row, message: error.message }] };
  }
}

/** The workbook reader and the encoding detector are large, so each is loaded by the first file that needs it. */
async function worksheetsIn(content: Uint8Array | string, fileName: string): Promise<Worksheet[]> {
  if (typeof content === "string") return [readDelimited(content, fileName)];
  if (ZIP.every((byte, index) => content[index] === byte)) {
    const { readWorkbook } = await import("./files/workbook-reader.ts");
    return readWorkbook(content, fileName);
  }
  const { decode } = await import("./files/encoding.ts");
  return [readDelimited(decode(content), fileName)];
}

function rosterIn(worksheets: Worksheet[], knownTypes: KnownTypes): Roster {
  const filled = worksheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Unreadable("The roster is empty.");
  const tables = filled.map((worksheet) => Table.allIn(worksheet));
  if (tables.flat().length === 0) throw new Unreadable(`The roster ${NO_HEADER}`);
  const rowCount = tables.flat().reduce((count, { rows }) => count + rows.length, 0);
  if (rowCount === 0) throw new Unreadable("The roster has no rows below its header.");
  checkRowCount(rowCount);

  const problems = filled
    .filter((_, index) => tables[index]!.length === 0)
    .map(({ name = "" }): Problem => ({
      row: 0,
      worksheet: name,
      message: `This worksheet ${NO_HEADER}`,
      warning: true,
    }));
  const entries = tables.flat().flatMap((table) => entriesIn(table, knownTypes, problems));
  reportDuplicates(entries);

  for (const { actor, problems: own } of entries)
    for (const problem of own) problems.push({ ...problem, actor: actor.name });
  const order = (problem: Problem): number => filled.findIndex(({ name }) => name === problem.worksheet);
  return {
    actors: entries.filter((entry) => entry.problems.length === 0).map(({ actor }) => actor),
    problems: problems.sort((a, b) => order(a) - order(b) || a.row - b.row),
  };
}

/** Problems that belong to no actor are added to `problems`. */
function entriesIn(table: Table, knownTypes: KnownTypes, problems: Problem[]): Entry[] {
  const inHeader = table.headerProblems();
  for (const problem of inHeader) problems.push(problem);
  if (inHeader.some(({ warning }) => !warning)) return [];

  const entries: Entry[] = [];
  let entry: Entry | undefined;
  for (const [index, row] of table.rows.entries()) {
    if (!table.isFilled(row, "Name")) {
      if (entry) entry.addRow(row);
      else if (hasStats(table, row))
        problems.push(table.problem(row, "Name", "This row has no name, and follows no actor."));
    } else if (isCaption(table, row, table.rows[index + 1])) {
      const message = `${quoted(table.cell(row, "Name")!)} was taken for a heading or a total, not an actor.`;
      problems.push({ ...table.problem(row, "Name", message), warning: true });
      entry = undefined;
    } else {
      entries.push((entry = new Entry(table, row, knownTypes)));
    }
  }
  return entries;
}

function hasStats(table: Table, row: Row): boolean {
  return table.columns.some((column) => column !== "Name" && table.isFilled(row, column));
}

/** "Total", or a word such as "Transports" alone on its row of a wide table, with no weapon below it. */
function isCaption(table: Table, row: Row, next: Row | undefined): boolean {
  if (isTotal(table.cell(row, "Name")!)) return true;
  const isContinued = next && !table.isFilled(next, "Name") && hasStats(table, next);
  return table.columns.length > 2 && !hasStats(table, row) && !isContinued;
}

/** Importing again goes by name, so neither of two namesakes is safe to take. */
function reportDuplicates(entries: Entry[]): void {
  for (const group of sharingNames(entries, ({ actor }) => actor)) {
    for (const entry of group) {
      const other = group[entry === group[0] ? 1 : 0]!;
      const advice = "Rename one, or leave Name empty on a row that only adds a weapon.";
      entry.report(entry.first, "Name", `${other.place} has this name too. ${advice}`);
    }
  }
}
