import { HeroicCharacterModel } from "./actors/heroic-character.ts";
import { HeroicVehicleModel } from "./actors/heroic-vehicle.ts";
import { SkirmishUnitModel } from "./actors/skirmish-unit.ts";
import { SkirmishVehicleModel } from "./actors/skirmish-vehicle.ts";
import { COVER_BEHAVIOR, CoverBehavior } from "./cover.ts";
import { HeroicWeaponModel } from "./items/heroic-weapon.ts";
import { SkirmishWeaponModel } from "./items/skirmish-weapon.ts";
import { PromptModel } from "./messages/prompt.ts";
import { RequestModel } from "./messages/request.ts";

export const MODELS = {
  Actor: {
    skirmishVehicle: SkirmishVehicleModel,
    skirmishUnit: SkirmishUnitModel,
    heroicVehicle: HeroicVehicleModel,
    heroicCharacter: HeroicCharacterModel,
  },
  Item: { skirmishWeapon: SkirmishWeaponModel, heroicWeapon: HeroicWeaponModel },
  ChatMessage: { request: RequestModel, prompt: PromptModel },
  RegionBehavior: { [COVER_BEHAVIOR]: CoverBehavior },
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  Object.assign(CONFIG.RegionBehavior.dataModels, MODELS.RegionBehavior);
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [COVER_BEHAVIOR]: "fa-solid fa-shield-halved" });
}
