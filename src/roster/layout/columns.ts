import type { Cell } from "../files/worksheet.ts";

/** Each column, with the other headings that people give it. */
const HEADINGS = {
  Name: ["Vehicle Name", "Unit Name", "Character Name"],
  Shield: ["Shields"],
  Resolve: [],
  HP: ["Hit Points"],
  Aim: [],
  Move: ["Movement"],
  Handling: [],
  Speed: [],
  Structure: [],
  Armor: ["Armour"],
  Crew: ["Crew Level"],
  Seats: [],
  Prowess: [],
  Coordination: [],
  Strength: [],
  Willpower: [],
  Resistance: ["Damage Resistance"],
  Drive: ["Drive Bonus"],
  Width: [],
  Length: [],
  Notes: ["Note"],
  Weapon: ["Weapons", "Weapon Name"],
  Range: [],
  Shots: [],
  Force: [],
  Damage: [],
  Kind: ["Damage Kind"],
  Bonus: [],
  Arc: ["Arcs", "Field of Fire"],
  Traits: ["Trait"],
  "Weapon Notes": [],
} satisfies Record<string, string[]>;

export type Column = keyof typeof HEADINGS;

const COLUMNS = new Map(
  Object.entries(HEADINGS).flatMap(([column, others]) =>
    [column, ...others].map((heading) => [headingKey(heading), column as Column]),
  ),
);

/** The column that a heading names, in any letter case, and with or without "(in)". */
export function columnNamed(heading: Cell): Column | undefined {
  return typeof heading === "string" ? COLUMNS.get(headingKey(heading)) : undefined;
}

/** How many of the cells are headings. */
export function knownColumns(cells: Cell[]): number {
  return cells.filter(columnNamed).length;
}

function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/\((in|inches)\)|[^\p{L}\p{N}]/gu, "");
}
