import { RULESETS, type Ruleset } from "../rules/index.ts";
import { writeDelimited } from "./files/delimited.ts";
import { NOTES, SIZE_FIELDS, STAT_FIELDS } from "./layout/actor-fields.ts";
import type { Column } from "./layout/columns.ts";
import { capitalized, type Field } from "./layout/field.ts";
import { writeNumber } from "./layout/numbers.ts";
import { writeText } from "./layout/text.ts";
import { WEAPON_FIELDS } from "./layout/weapon-fields.ts";
import { rulesetOfType, type RosterActor } from "./roster.ts";

export type RosterFormat = "csv" | "xlsx";

type Value = string | number;
type Line = Partial<Record<Column, Value>>;

const STATS = {
  skirmish: STAT_FIELDS.skirmishVehicle,
  heroic: [...STAT_FIELDS.heroicVehicle, ...STAT_FIELDS.heroicCharacter],
};

/**
 * Writes actors in the layout that `readRoster` reads. Each ruleset gets a worksheet, or in CSV a table with its own
 * header.
 */
export async function writeRoster(actors: RosterActor[], format: RosterFormat): Promise<Uint8Array<ArrayBuffer>> {
  if (actors.length === 0) throw new RangeError("actors must hold at least one actor.");
  const tables = RULESETS.map((ruleset) => ({
    name: capitalized(ruleset),
    rows: tableOf(ruleset, actors).map((row) => row.map((value) => toCell(value, format))),
  })).filter(({ rows }) => rows.length > 1);
  if (format !== "xlsx") return writeDelimited(tables.flatMap(({ rows }) => rows));
  const { writeWorkbook } = await import("./files/workbook-writer.ts");
  return writeWorkbook(tables);
}

/** The header, then the rows. */
function tableOf(ruleset: Ruleset, actors: RosterActor[]): Value[][] {
  const lines = actors.filter(({ type }) => rulesetOfType(type) === ruleset).flatMap(linesOf);
  const layout = [{ column: "Name" } as const, ...STATS[ruleset], ...SIZE_FIELDS, NOTES, { column: "Weapon" } as const];
  const columns = [...layout, ...WEAPON_FIELDS[ruleset]]
    .map(({ column }) => column)
    .filter((column) => lines.some((line) => column in line));
  return [columns, ...lines.map((line) => columns.map((column) => line[column] ?? ""))];
}

function linesOf({ name, type, system, items, prototypeToken = {} }: RosterActor): Line[] {
  const [first, ...rest] = items.map((weapon) => ({
    Weapon: weapon.name,
    ...lineOf(weapon.system, WEAPON_FIELDS[rulesetOfType(type)]),
  }));
  const stats = { ...lineOf(system, [...STAT_FIELDS[type], NOTES]), ...lineOf(prototypeToken, SIZE_FIELDS) };
  return [{ Name: name, ...stats, ...first }, ...rest];
}

/** Notes get a column only if somebody has any. */
function lineOf<Stats>(stats: Stats, fields: Field<Stats>[]): Line {
  const line: Line = {};
  for (const field of fields) {
    const value = field.write(stats);
    if (value !== undefined && (value !== "" || field.readBlank)) line[field.column] = value;
  }
  return line;
}

function toCell(value: Value, format: RosterFormat): Value {
  if (typeof value === "string") return writeText(value, format === "xlsx");
  return format === "xlsx" ? value : writeNumber(value);
}
