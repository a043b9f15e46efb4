import { t } from "../../platform/text.ts";
import type { Change, Step } from "../../roster/plan.ts";
import type { ActorType, Problem } from "../../roster/roster.ts";

/** Lines in each list. A longer list is slow to draw, and nobody reads it. */
const SHOWN = 200;
/** What the GM most needs to see comes first. */
const ORDER: Step["status"][] = ["clash", "updated", "new", "unchanged"];

interface Listing<Line> {
  lines: Line[];
  more: string;
}

export interface Preview {
  counts: { status: Step["status"]; count: string; label: string }[];
  problems: Listing<Problem & { place: string }>;
  actors: Listing<{ name: string; type: string; status: Step["status"]; label: string; details: string[] }>;
  canImport: boolean;
  importLabel: string;
}

export function previewOf(steps: Step[], problems: Problem[]): Preview {
  const having = (status: Step["status"]): Step[] => steps.filter((step) => step.status === status);
  const leftOut = leftOutCount(steps, problems);
  const toWrite = having("new").length + having("updated").length;
  const isRefused = steps.length + leftOut === 0;
  return {
    counts: (isRefused ? [] : (["new", "updated", "unchanged", "clash"] as const)).map((status) => ({
      status,
      count: numeral(status === "clash" ? leftOut : having(status).length),
      label: t(`Roster.Status.${status}`),
    })),
    problems: listing(problems, (problem) => ({ ...problem, place: placeOf(problem) })),
    actors: listing(ORDER.flatMap(having), (step) => ({
      name: step.actor.name,
      type: typeLabel(step.actor.type),
      status: step.status,
      label: t(`Roster.Status.${step.status}`),
      details: detailsOf(step),
    })),
    canImport: toWrite > 0,
    importLabel: toWrite > 0 ? t("Roster.Import", { actors: actorCount(toWrite) }) : t("Roster.NothingToImport"),
  };
}

/** Actors that could not be read, and those that clash with existing ones. */
export function leftOutCount(steps: Step[], problems: Problem[]): number {
  const unread = new Set(problems.flatMap(({ actor }) => actor ?? []));
  return unread.size + steps.filter(({ status }) => status === "clash").length;
}

export function actorCount(count: number): string {
  return t(count === 1 ? "Roster.OneActor" : "Roster.Actors", { count: numeral(count) });
}

export function numeral(count: number): string {
  return count.toLocaleString(game.i18n.lang);
}

function listing<Entry, Line>(entries: Entry[], toLine: (entry: Entry) => Line): Listing<Line> {
  const more = entries.length > SHOWN ? t("Roster.More", { count: numeral(entries.length - SHOWN) }) : "";
  return { lines: entries.slice(0, SHOWN).map(toLine), more };
}

function placeOf({ worksheet, row, column }: Problem): string {
  return [worksheet, row > 0 && t("Roster.Row", { row }), column].filter(Boolean).join(" · ");
}

function typeLabel(type: ActorType): string {
  return game.i18n.localize(`TYPES.Actor.${type}`);
}

function detailsOf(step: Step): string[] {
  if (step.status === "new") return step.actor.items.map(({ name }) => name);
  if (step.status === "clash") {
    const { stored } = step;
    return [
      t(stored.length > 1 ? "Roster.Namesakes" : "Roster.OtherType", {
        count: stored.length,
        type: typeLabel(stored[0]!.type),
      }),
    ];
  }
  return [
    ...(step.stored.name === step.actor.name ? [] : [t("Roster.KnownAs", { name: step.stored.name })]),
    ...step.changes.map(describe),
    ...step.weapons.add.map(({ name }) => t("Roster.Adds", { name })),
    ...step.weapons.remove.map(({ name }) => t("Roster.Removes", { name })),
  ];
}

function describe({ weapon, column, from, to }: Change): string {
  const shown = (value: string | number): string => (value === "" ? "–" : String(value).replace(/^(.{40}).+/s, "$1…"));
  const change = `${column} ${shown(from)} → ${shown(to)}`;
  return weapon === undefined ? change : `${weapon}: ${change}`;
}
