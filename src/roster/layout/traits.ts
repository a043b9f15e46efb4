import { LIMITS } from "../../rules/index.ts";
import type { WeaponStats } from "../roster.ts";
import { Unreadable } from "../unreadable.ts";
import { capitalized, type Field } from "./field.ts";
import { readNumber, type Bounds } from "./numbers.ts";
import { quoted, readText } from "./text.ts";

interface Trait {
  key: keyof WeaponStats;
  pattern: RegExp;
  /** The stored value for a weapon without the trait. */
  absent: number | boolean;
  /** For a trait with a number, which is the pattern's first group. */
  bounds?: Bounds;
  /** Its name, up to any number. */
  label: string;
}

const SEPARATORS = /^[\s,;/|&+.]*/;

function flag(key: "grievous" | "bleeding" | "draining"): Trait {
  return { key, pattern: new RegExp(`\\b${key}(?: damage)?\\b`, "i"), absent: false, label: capitalized(key) };
}

/** The cell lists every trait that the weapon has, so a trait that it leaves out is turned off. */
function traitsField(known: string, traits: Trait[]): Field<WeaponStats> {
  const none = (): Record<string, number | boolean> =>
    Object.fromEntries(traits.map(({ key, absent }) => [key, absent]));
  return {
    column: "Traits",
    read(cell) {
      const stats = none();
      let rest = readText(cell);
      for (const { key, pattern, bounds } of traits) {
        const match = pattern.exec(rest);
        if (match) stats[key] = bounds ? readNumber(match[1]!, bounds) : true;
        rest = rest.replace(pattern, ",");
      }
      const unknown = rest
        .replace(/\band\b/gi, ",")
        .replace(SEPARATORS, "")
        .split(/[,;]/)[0]!
        .trim();
      if (unknown) throw new Unreadable(`${quoted(unknown)} is not a trait, or repeats one. The traits are ${known}.`);
      return stats;
    },
    readBlank: none,
    write(stats) {
      if (!traits.some(({ key }) => key in stats)) return undefined;
      const present = traits.filter(({ key, absent }) => (stats[key] ?? absent) !== absent);
      return present.map(({ key, label, bounds }) => (bounds ? `${label}${stats[key] as number}` : label)).join(", ");
    },
  };
}

export const SKIRMISH_TRAITS = traitsField("a damage die such as D8, Sustained with its number, and Grievous", [
  { key: "die", pattern: /\b1?d(\d+)\b/i, absent: 6, bounds: { min: 2, max: LIMITS.die }, label: "D" },
  {
    key: "sustained",
    pattern: /\bsustained(?: damage)?[\s:(]*(\d+)\b\)?/i,
    absent: 0,
    bounds: {},
    label: "Sustained ",
  },
  flag("grievous"),
]);

export const HEROIC_TRAITS = traitsField("Bleeding and Draining", [flag("bleeding"), flag("draining")]);
