import type { Cell } from "../files/worksheet.ts";
import { FACINGS, heroic, LIMITS, type Facing, type Ruleset } from "../../rules/index.ts";
import type { WeaponStats } from "../roster.ts";
import { Unreadable } from "../unreadable.ts";
import { capitalized, notesField, numberField, type Field } from "./field.ts";
import { readNumber } from "./numbers.ts";
import { quoted, readText } from "./text.ts";
import { HEROIC_TRAITS, SKIRMISH_TRAITS } from "./traits.ts";

const stat = numberField<WeaponStats>;

const RANGE: Field<WeaponStats> = {
  column: "Range",
  read: (cell) => ({ range: /^(unlimited|∞)$/i.test(String(cell)) ? null : readNumber(cell, { distance: true }) }),
  readBlank(cell) {
    if (cell === "") return { range: null };
    throw new Unreadable(`${quoted(cell)} could mean close combat or no limit. Write a number, or “Unlimited”.`);
  },
  write: ({ range }) => (range === null ? "Unlimited" : range),
};

const NO_FACING = "No facing";
/** The order in which an arc is written. */
const ARC_ORDER: Facing[] = ["front", "left", "right", "rear"];
const ARC_WORDS = new Map<string, readonly Facing[]>([
  ...FACINGS.map((facing) => [facing, [facing]] as const),
  ["forward", ["front"]],
  ["back", ["rear"]],
  ["sides", ["left", "right"]],
  ["turret", FACINGS],
  ["all", FACINGS],
  ["360", FACINGS],
]);

const ARC: Field<WeaponStats> = {
  column: "Arc",
  read: (cell) => fieldOfFire(readFacings(cell)),
  readBlank: () => fieldOfFire(FACINGS),
  write(stats) {
    if (!stats.fieldOfFire) return undefined;
    const facings = ARC_ORDER.filter((facing) => stats.fieldOfFire?.[facing]);
    return facings.length === FACINGS.length ? "Turret" : facings.map(capitalized).join("/") || NO_FACING;
  },
};

function readFacings(cell: Cell): Facing[] {
  const text = readText(cell).toLowerCase();
  if (text === NO_FACING.toLowerCase()) return [];
  const words = text.replace(/\b(and|a?round)\b/g, "").match(/[^\s,;./|&+°-]+/g) ?? [text];
  return words.flatMap((word) => {
    const facings = ARC_WORDS.get(word);
    if (facings) return facings;
    throw new Unreadable(`${quoted(cell)} is not an arc. Write Turret, or any of Front, Left, Right and Rear.`);
  });
}

function fieldOfFire(facings: readonly Facing[]): WeaponStats {
  const entries = FACINGS.map((facing) => [facing, facings.includes(facing)]);
  return { fieldOfFire: Object.fromEntries(entries) as Record<Facing, boolean> };
}

const KIND: Field<WeaponStats> = {
  column: "Kind",
  read(cell) {
    const kind = heroic.KINDS.find((known) => known === readText(cell).toLowerCase());
    if (kind) return { kind };
    throw new Unreadable(`${quoted(cell)} is not a kind of damage. Write Bashing, Blasting, Slashing or Shooting.`);
  },
  write: ({ kind }) => kind && capitalized(kind),
};

const NOTES = notesField("Weapon Notes");

/** The stats of each ruleset's weapons, in the order of their columns. */
export const WEAPON_FIELDS: Record<Ruleset, Field<WeaponStats>[]> = {
  skirmish: [
    RANGE,
    stat("Shots", "shots", { min: 1, max: LIMITS.shots }),
    stat("Force", "force"),
    ARC,
    SKIRMISH_TRAITS,
    NOTES,
  ],
  heroic: [
    stat("Damage", "damage"),
    KIND,
    stat("Bonus", "bonus", { min: -LIMITS.stat }),
    RANGE,
    ARC,
    HEROIC_TRAITS,
    NOTES,
  ],
};
