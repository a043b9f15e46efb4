import type { Ruleset } from "../rules/index.ts";
import type { Row } from "./files/worksheet.ts";
import { STAT_FIELDS } from "./layout/actor-fields.ts";
import type { Column } from "./layout/columns.ts";
import { WEAPON_FIELDS } from "./layout/weapon-fields.ts";
import { rulesetOfType, type ActorType } from "./roster.ts";
import type { Table } from "./table.ts";

const columnsOf = (fields: { column: Column }[]): Column[] => fields.map(({ column }) => column);

const SKIRMISH = columnsOf([...STAT_FIELDS.skirmishVehicle, ...WEAPON_FIELDS.skirmish]);
const VEHICLE = columnsOf(STAT_FIELDS.heroicVehicle);
const CHARACTER = columnsOf(STAT_FIELDS.heroicCharacter);
const HEROIC = [...VEHICLE, ...CHARACTER, ...columnsOf(WEAPON_FIELDS.heroic)];

const ONLY_SKIRMISH = SKIRMISH.filter((column) => !HEROIC.includes(column));
const ONLY_HEROIC = HEROIC.filter((column) => !SKIRMISH.includes(column));

/**
 * The type of the actor that starts on a row.
 * @param known  The types of existing actors with its name. They settle only what the sheet leaves open.
 */
export function actorType(table: Table, row: Row, known: readonly ActorType[]): ActorType {
  const ruleset = rulesetOfTable(table) ?? rulesetOfType(known[0] ?? "skirmishUnit");
  if (ruleset === "skirmish") {
    const isVehicle = table.has("Shield") ? table.isFilled(row, "Shield") : known.includes("skirmishVehicle");
    return isVehicle ? "skirmishVehicle" : "skirmishUnit";
  }
  if (VEHICLE.some((column) => table.isFilled(row, column))) return "heroicVehicle";
  if (CHARACTER.some((column) => table.isFilled(row, column))) return "heroicCharacter";
  const isCharacter = known.includes("heroicCharacter") || CHARACTER.some((column) => table.has(column));
  return isCharacter && !known.includes("heroicVehicle") ? "heroicCharacter" : "heroicVehicle";
}

function rulesetOfTable(table: Table): Ruleset | undefined {
  if (table.has("Structure")) return "heroic";
  const count = (columns: Column[]): number => columns.filter((column) => table.has(column)).length;
  if (count(ONLY_HEROIC) > count(ONLY_SKIRMISH)) return "heroic";
  return count(ONLY_SKIRMISH) > 0 ? "skirmish" : undefined;
}
