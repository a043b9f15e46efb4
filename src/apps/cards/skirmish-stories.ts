import type { LockRolls, VolleyStory, WoundsStory } from "../../data/messages/report.ts";
import { t } from "../../platform/text.ts";
import { skirmish, type LockResult, type WoundResult } from "../../rules/index.ts";
import type { Table, Telling, Tone } from "./view.ts";

const TONES: Record<string, Tone> = { none: "muted", ignored: "muted", minor: "minor", major: "major", wound: "major" };

export function tellVolley({ shots, facing, system, locks }: VolleyStory, isOpen: boolean): Telling {
  const needs = ({ minor, major }: LockResult): string[] => [String(minor), String(major)];
  return {
    subtitle: `${t(`Facing.${facing}`)} · ${system}`,
    ...tellShots(shots, locks.length, isOpen),
    ...lockTable(locks, [t("Damage.minor"), t("Damage.major")], needs, isOpen),
  };
}

export function tellWounds({ shots, locks }: WoundsStory, isOpen: boolean): Telling {
  return {
    ...tellShots(shots, locks.length, isOpen),
    ...lockTable(locks, [t("Card.needed")], ({ needed }) => [String(needed)], isOpen),
  };
}

function tellShots(shots: LockRolls | null, locks: number, isOpen: boolean): Telling {
  if (!shots) return { lines: [] };
  const { rolls, lockNumber } = shots;
  const dice = rolls.map((value) => {
    const result = skirmish.targetLock(value, lockNumber);
    return { value, result, label: t(`Card.lock.${result}`) };
  });
  const text = locks > 0 ? t("Card.locks", { locks, shots: rolls.length }) : t("Card.noLocks");
  return {
    dice,
    lines: [{ text, detail: isOpen && t("Card.lockNumber", { lockNumber }), tone: locks > 0 ? "" : "muted" }],
  };
}

/** One row for each lock: its die and Force against what it needed, what came of it, and the HP left (S4, S5). */
function lockTable<Result extends LockResult | WoundResult>(
  locks: Result[],
  thresholds: string[],
  needs: (lock: Result) => string[],
  isOpen: boolean,
): { table?: Table } {
  if (locks.length === 0) return {};
  const rows = locks.map((lock) => {
    const { roll, critical, force, outcome, hp } = lock;
    const die = `${critical ? "★" : ""}${roll}`;
    return {
      cells: isOpen ? [`${die} + ${force} = ${roll + force}`, ...needs(lock)] : [die],
      outcome: t(`Card.outcome.${outcome}`),
      tone: TONES[outcome] ?? "",
      hp: isOpen ? String(hp) : "",
    };
  });
  const headings = isOpen
    ? [t("Card.total"), ...thresholds, t("Card.result"), t("State.hp")]
    : [t("Card.die"), t("Card.result")];
  return { table: { headings, rows } };
}
