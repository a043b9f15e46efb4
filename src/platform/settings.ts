import { SYSTEM_ID } from "./text.ts";

export interface Settings {
  rulesets: "both" | "skirmish" | "heroic";
  vehiclesReturn: boolean;
  wreckCover: number;
  turnToHeading: boolean;
  structureBeforeHit: boolean;
  revealStats: boolean;
  overlays: boolean;
  formatVersion: number;
}

/** Fired on this client, with the setting's name, when one of the system's settings changes. */
export const SETTING_CHANGED = "hullDown.settingChanged";

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return game.settings.get(SYSTEM_ID, key as keyof Settings) as Settings[Key];
}

export function registerSettings(): void {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const flag = (initial: boolean): foundry.data.fields.DataField.Any => new BooleanField({ initial });
  const count = (): foundry.data.fields.DataField.Any =>
    new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });
  const choices = Object.fromEntries(
    ["both", "skirmish", "heroic"].map((choice) => [choice, `HULLDOWN.Settings.rulesets.${choice}`]),
  );

  register("rulesets", new StringField({ required: true, choices, initial: "both" }));
  register("vehiclesReturn", flag(false));
  register("wreckCover", count());
  register("turnToHeading", flag(false));
  register("structureBeforeHit", flag(false));
  register("revealStats", flag(true));
  register("overlays", flag(true), { scope: "client" });
  register("formatVersion", count(), { config: false });
}

function register(
  key: keyof Settings,
  type: foundry.data.fields.DataField.Any,
  { scope = "world", config = true }: { scope?: "world" | "client"; config?: boolean } = {},
): void {
  game.settings.register(SYSTEM_ID, key, {
    name: `HULLDOWN.Settings.${key}.name`,
    hint: `HULLDOWN.Settings.${key}.hint`,
    scope,
    config,
    type: type as never,
    onChange: () => Hooks.callAll(SETTING_CHANGED, key),
  });
}
