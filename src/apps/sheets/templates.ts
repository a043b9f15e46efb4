import { systemPath } from "../../platform/text.ts";

const PARTIALS = [
  "field",
  "stat",
  "tool",
  "header",
  "arms",
  "effects",
  "notes",
  "hull",
  "repairs",
  "skirmish-vehicle",
  "skirmish-systems",
  "skirmish-damage",
  "skirmish-unit",
  "heroic-vehicle",
  "heroic-seats",
  "heroic-damage",
  "heroic-character",
];

let loading: Promise<unknown> | undefined;

export function sheetTemplate(name: string): string {
  return systemPath(`templates/sheets/${name}.hbs`);
}

/** Registers each partial as `hd-<name>`, when the first sheet opens. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`hd-${name}`, sheetTemplate(name)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}
