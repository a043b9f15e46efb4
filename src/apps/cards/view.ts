// What the card template draws. Every string in it is plain text.

export type Tone = "" | "good" | "minor" | "major" | "muted";

export interface Line {
  text: string;
  /** The arithmetic behind the text. It is left out when it would give away an enemy's stats. */
  detail?: string | false;
  tone?: Tone;
}

export interface Die {
  value: number;
  result: "miss" | "lock" | "critical";
  label: string;
}

export interface Table {
  headings: string[];
  rows: { cells: string[]; outcome: string; tone: Tone; hp: string }[];
}

/** What happened to one party. */
export interface Telling {
  subtitle?: string;
  dice?: Die[];
  lines: Line[];
  table?: Table;
}

export interface Section extends Telling {
  name: string;
  changes: string[];
  isDestroyed: boolean;
}

export interface Button {
  /** A key of the card's handlers. */
  action: string;
  label: string;
  icon: string;
  isPrimary?: boolean;
  uuid?: string;
}

export interface Card {
  icon: string;
  title: string;
  tags: string[];
  status?: string;
  notes: Line[];
  sections: Section[];
  /** The GM's choice of what a vehicle crashes into. */
  obstacles?: { value: string; label: string }[];
  buttons: Button[];
  /** Whether the card also rests on documents other than its message, and so is drawn again when they change. */
  isLive: boolean;
}
