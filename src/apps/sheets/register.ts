import { SYSTEM_ID } from "../../platform/text.ts";
import { HeroicCharacterSheet } from "./heroic/character-sheet.ts";
import { HeroicVehicleSheet } from "./heroic/vehicle-sheet.ts";
import { SkirmishUnitSheet } from "./skirmish/unit-sheet.ts";
import { SkirmishVehicleSheet } from "./skirmish/vehicle-sheet.ts";
import { WeaponSheet } from "./weapon-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "HULLDOWN.Sheet.label" };
  const actorSheets = {
    skirmishVehicle: SkirmishVehicleSheet,
    skirmishUnit: SkirmishUnitSheet,
    heroicVehicle: HeroicVehicleSheet,
    heroicCharacter: HeroicCharacterSheet,
  };
  for (const [type, sheet] of Object.entries(actorSheets)) {
    Actors.registerSheet(SYSTEM_ID, sheet, { ...options, types: [type] });
  }
  Items.registerSheet(SYSTEM_ID, WeaponSheet, { ...options, types: ["skirmishWeapon", "heroicWeapon"] });
}
