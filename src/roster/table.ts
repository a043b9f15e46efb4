import { columnLetter, type Cell, type Row, type Worksheet } from "./files/worksheet.ts";
import { columnNamed, knownColumns, type Column } from "./layout/columns.ts";
import { isBlank, quoted } from "./layout/text.ts";
import { ROSTER_LIMITS } from "./limits.ts";
import type { Problem } from "./roster.ts";

/** A header and the rows below it. A worksheet can hold several, one below the other. */
export class Table {
  readonly rows: Row[] = [];
  readonly worksheet: string | undefined;
  readonly #header: Row;
  readonly #indexes = new Map<Column, number>();

  private constructor(header: Row, worksheet: string | undefined) {
    this.#header = header;
    this.worksheet = worksheet;
    for (const [index, heading] of header.cells.entries()) {
      const column = columnNamed(heading);
      if (column && !this.has(column)) this.#indexes.set(column, index);
    }
  }

  /** Whatever lies above the first header is a title. */
  static allIn({ name, rows }: Worksheet): Table[] {
    const top = rows.slice(0, ROSTER_LIMITS.titleRows + 1);
    const first = top.find(isHeader) ?? top.find(hasNameHeading);
    if (!first) return [];
    const tables = [new Table(first, name)];
    for (const row of rows.slice(rows.indexOf(first) + 1)) {
      if (isHeader(row) && !row.cells.some((cell) => /^\d/.test(String(cell)))) tables.push(new Table(row, name));
      else tables.at(-1)!.rows.push(row);
    }
    return tables;
  }

  get columns(): Column[] {
    return [...this.#indexes.keys()];
  }

  has(column: Column): boolean {
    return this.#indexes.has(column);
  }

  /** Nothing if the column is left out. */
  cell(row: Row, column: Column): Cell | undefined {
    const index = this.#indexes.get(column);
    return index === undefined ? undefined : (row.cells[index] ?? "");
  }

  isFilled(row: Row, column: Column): boolean {
    return !isBlank(this.cell(row, column) ?? "");
  }

  problem(row: Row, column: Column, message: string): Problem {
    return this.#problemAt(row, this.#indexes.get(column)!, message);
  }

  /** Columns that appear twice, which make the table unusable, and warnings about those that are not read. */
  headerProblems(): Problem[] {
    const isUsed = (index: number): boolean => this.rows.some(({ cells }) => (cells[index] ?? "") !== "");
    return this.#header.cells.flatMap((heading, index): Problem | [] => {
      const column = columnNamed(heading);
      const problem = (message: string): Problem => this.#problemAt(this.#header, index, message);
      if (!column) return isUsed(index) ? { ...problem(this.#notRead(heading)), warning: true } : [];
      const first = this.#indexes.get(column)!;
      return first === index ? [] : problem(`Column ${columnLetter(first)} is ${column} too. Remove one of the two.`);
    });
  }

  /** A row that is longer than its header has a delimiter inside some cell, so none of its cells can be trusted. */
  overflow(row: Row): Problem | undefined {
    const index = row.cells.findIndex((cell, at) => at >= this.#header.cells.length && cell !== "");
    const message = "The row has more cells than the header. If a value holds a comma, put it in quotation marks.";
    return index < 0 ? undefined : this.#problemAt(row, index, message);
  }

  #notRead(heading: Cell): string {
    if (heading === "") return "This column has no heading, so it was not read.";
    const hint = this.has("Resolve") && !this.has("Shield") ? " With no Shield column, each new actor is a unit." : "";
    return `${quoted(heading)} is not a column that Hull Down knows, so it was not read.${hint}`;
  }

  #problemAt(row: Row, index: number, message: string): Problem {
    const heading = this.#header.cells[index] ?? "";
    return {
      row: row.number,
      column: columnNamed(heading) ?? (String(heading) || columnLetter(index)),
      message,
      cell: `${columnLetter(index)}${row.number}`,
      ...(this.worksheet !== undefined && { worksheet: this.worksheet }),
    };
  }
}

function hasNameHeading({ cells }: Row): boolean {
  return cells.some((cell) => columnNamed(cell) === "Name");
}

function isHeader(row: Row): boolean {
  return hasNameHeading(row) && knownColumns(row.cells) > 1;
}
