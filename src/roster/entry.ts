import { actorType } from "./actor-type.ts";
import type { Row } from "./files/worksheet.ts";
import { NOTES, SIZE_FIELDS, STAT_FIELDS } from "./layout/actor-fields.ts";
import type { Column } from "./layout/columns.ts";
import type { Field } from "./layout/field.ts";
import { isBlank, quoted, readName } from "./layout/text.ts";
import { WEAPON_FIELDS } from "./layout/weapon-fields.ts";
import { rulesetOfType, type ActorType, type Problem, type RosterActor, type RosterWeapon } from "./roster.ts";
import type { Table } from "./table.ts";
import { Unreadable } from "./unreadable.ts";

export type KnownTypes = (name: string) => readonly ActorType[];

const TYPE_NAMES: Record<ActorType, string> = {
  skirmishVehicle: "Skirmish vehicle",
  skirmishUnit: "Skirmish unit",
  heroicVehicle: "Heroic vehicle",
  heroicCharacter: "Heroic character",
};

/** One actor's rows: the one with its name, and those below it that add weapons. */
export class Entry {
  readonly actor: RosterActor;
  /** If there are any, the actor is left out whole. */
  readonly problems: Problem[] = [];
  readonly first: Row;
  readonly #table: Table;

  constructor(table: Table, first: Row, knownTypes: KnownTypes) {
    this.#table = table;
    this.first = first;
    const name = this.#name(first, "Name");
    const type = actorType(table, first, knownTypes(name));
    const fields = [...STAT_FIELDS[type], NOTES];
    this.actor = { name, type, system: this.#stats(first, fields), items: [] };
    const size = this.#stats(first, SIZE_FIELDS);
    if (Object.keys(size).length > 0) this.actor.prototypeToken = size;
    this.#readRest(first, ["Name", ...[...fields, ...SIZE_FIELDS].map(({ column }) => column)]);
  }

  /** Reads a row that has no name. A note there is about the weapon. */
  addRow(row: Row): void {
    const isWeaponNote = this.#table.isFilled(row, "Weapon") && !this.#table.isFilled(row, "Weapon Notes");
    const weapon = this.#readRest(row, isWeaponNote ? ["Notes"] : []);
    if (weapon && isWeaponNote) Object.assign(weapon.system, this.#stats(row, [NOTES]));
  }

  /** Where the entry starts, for a message about another. */
  get place(): string {
    const { worksheet } = this.#table;
    return `Row ${this.first.number}${worksheet === undefined ? "" : ` of ${quoted(worksheet)}`}`;
  }

  report(row: Row, column: Column, message: string): void {
    this.problems.push(this.#table.problem(row, column, message));
  }

  /** Reads the row's weapon, if it has one, and reports each filled cell that nothing has a use for. */
  #readRest(row: Row, read: Column[]): RosterWeapon | undefined {
    const overflow = this.#table.overflow(row);
    if (overflow) this.problems.push(overflow);

    const ruleset = rulesetOfType(this.actor.type);
    const fields = WEAPON_FIELDS[ruleset];
    const hasWeapon = this.#table.isFilled(row, "Weapon");
    const unread = this.#table.columns.filter(
      (column) => column !== "Weapon" && !read.includes(column) && this.#table.isFilled(row, column),
    );
    const isWeaponStat = (column: Column): boolean => fields.some((field) => field.column === column);
    const [weaponStat, stray] = [unread.find(isWeaponStat), unread.find((column) => !isWeaponStat(column))];
    if (stray) this.report(row, stray, this.#whyStray(row, stray));
    if (weaponStat && !hasWeapon) this.report(row, weaponStat, `This row has ${weaponStat} but names no Weapon.`);
    if (!hasWeapon) return undefined;

    const weapon = {
      name: this.#name(row, "Weapon"),
      type: `${ruleset}Weapon` as const,
      system: this.#stats(row, fields),
    };
    this.actor.items.push(weapon);
    return weapon;
  }

  #whyStray(row: Row, column: Column): string {
    const { name, type } = this.actor;
    if (row === this.first) return `This row is a ${TYPE_NAMES[type]}, which has no ${column}.`;
    return `A row with no name adds a weapon to ${quoted(name)}, so it cannot have ${column}. Is a name missing?`;
  }

  #name(row: Row, column: Column): string {
    const cell = this.#table.cell(row, column)!;
    return this.#attempt(row, column, () => readName(cell)) ?? String(cell);
  }

  #stats<Stats extends object>(row: Row, fields: Field<Stats>[]): Stats {
    const stats = {} as Stats;
    for (const field of fields) {
      const cell = this.#table.cell(row, field.column);
      if (cell === undefined) continue;
      const read = (): Stats | undefined => (isBlank(cell) ? field.readBlank?.(cell) : field.read(cell));
      Object.assign(stats, this.#attempt(row, field.column, read));
    }
    return stats;
  }

  #attempt<Value>(row: Row, column: Column, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.report(row, column, error.message);
      return undefined;
    }
  }
}
