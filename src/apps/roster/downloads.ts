import { notify, t } from "../../platform/text.ts";
import { rosterTemplate, writeRoster, type RosterFormat } from "../../roster/index.ts";
import { sharingNames } from "../../roster/namesakes.ts";
import { rulesetOfType, type RosterActor } from "../../roster/roster.ts";
import { RULESETS, type Ruleset } from "../../rules/index.ts";
import { actorCount } from "./preview.ts";
import { storedActors } from "./stored.ts";

const MEDIA_TYPES: Record<RosterFormat, string> = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv",
};

export interface Offer {
  label: string;
  isEmpty: boolean;
  buttons: { ruleset: Ruleset; format: string; text: string; label: string }[];
}

/** A line for each ruleset, with a button for each format. */
export function offers(kind: "Template" | "Export"): Offer[] {
  return RULESETS.map((ruleset) => {
    const name = t(`Roster.Ruleset.${ruleset}`);
    const count = kind === "Export" ? actorsOf(ruleset).length : undefined;
    const buttons = Object.keys(MEDIA_TYPES).map((format) => {
      const text = format.toUpperCase();
      return { ruleset, format, text, label: t(`Roster.${kind}.Button`, { ruleset: name, format: text }) };
    });
    return { label: count === undefined ? name : `${name} · ${actorCount(count)}`, isEmpty: count === 0, buttons };
  });
}

export async function downloadTemplate(ruleset: Ruleset, format: RosterFormat): Promise<void> {
  save(await rosterTemplate(ruleset, format), `${ruleset}-template`, format);
}

export async function downloadRoster(ruleset: Ruleset, format: RosterFormat): Promise<void> {
  const actors = actorsOf(ruleset).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  save(await writeRoster(actors, format), `${ruleset}-roster`, format);
  const names = sharingNames(actors, (actor) => actor).map(([first]) => first!.name);
  if (names.length > 0) notify("warn", t("Roster.Export.SharedNames", { names: names.join(", ") }));
}

function actorsOf(ruleset: Ruleset): RosterActor[] {
  return storedActors().filter(({ type }) => rulesetOfType(type) === ruleset);
}

/** Foundry's own `saveDataToFile` is documented for text only. */
function save(bytes: Uint8Array<ArrayBuffer>, name: string, format: RosterFormat): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: MEDIA_TYPES[format] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
