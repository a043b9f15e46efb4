import { heroic, HULL_SIZE } from "../../rules/index.ts";
import type { ActorStats, ActorType, TokenSize } from "../roster.ts";
import type { Column } from "./columns.ts";
import { notesField, numberField, type Field } from "./field.ts";
import { readNumber } from "./numbers.ts";
import { SEATS } from "./seats.ts";

const stat = numberField<ActorStats>;

function pool(column: Column, key: "hp" | "structure"): Field<ActorStats> {
  return {
    column,
    read(cell) {
      const max = readNumber(cell, { min: 1 });
      return { [key]: { value: max, max } };
    },
    write: (stats) => stats[key]?.max,
  };
}

const NO_CREW = /^(none|no crew)$/i;

const CREW: Field<ActorStats> = {
  column: "Crew",
  read: (cell) => ({ crewLevel: NO_CREW.test(String(cell)) ? null : readNumber(cell) }),
  readBlank: (cell) => (NO_CREW.test(String(cell)) ? { crewLevel: null } : {}),
  write: ({ crewLevel }) => (crewLevel === null ? "No crew" : crewLevel),
};

const UNIT = [
  stat("Resolve", "resolve"),
  pool("HP", "hp"),
  stat("Aim", "aim"),
  stat("Move", "move", { distance: true }),
];

/** The stats of each type, in the order of their columns. */
export const STAT_FIELDS: Record<ActorType, Field<ActorStats>[]> = {
  skirmishVehicle: [stat("Shield", "shield"), ...UNIT],
  skirmishUnit: UNIT,
  heroicVehicle: [
    stat("Handling", "handling"),
    stat("Speed", "speed"),
    pool("Structure", "structure"),
    stat("Armor", "armor"),
    CREW,
    SEATS,
  ],
  heroicCharacter: [
    stat("Prowess", "prowess"),
    stat("Coordination", "coordination"),
    stat("Strength", "strength"),
    stat("Willpower", "willpower"),
    stat("Resistance", "resistance"),
    stat("Drive", "drive", { max: heroic.MAX_DRIVE }),
  ],
};

const SIZE = { distance: true, ...HULL_SIZE };

export const SIZE_FIELDS = [
  numberField<TokenSize>("Width", "width", SIZE),
  numberField<TokenSize>("Length", "height", SIZE),
];

export const NOTES: Field<ActorStats> = notesField("Notes");
