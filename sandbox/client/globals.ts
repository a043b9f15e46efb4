/** Everything that the system can reach, under the names that Foundry gives it. Any other name throws. */
import { type Data, isPlain } from "../shared/data.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { getTemplate, HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./apps/handlebars.ts";
import { registerSheet } from "./apps/registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { Tour } from "./apps/tour.ts";
import { testCollision } from "./canvas/collision.ts";
import { loadTexture } from "./canvas/scenery.ts";
import { Token } from "./canvas/token.ts";
import { CONST } from "./constants.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  TypedObjectField,
} from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { ChatMessage } from "./documents/message.ts";
import { JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/others.ts";
import { Region, RegionBehavior, RegionBehaviorType } from "./documents/region.ts";
import { Level, Scene, Wall } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { KeyboardManager } from "./keyboard.ts";
import { canvas, CONFIG, game, ui } from "./state.ts";
import { only, strict } from "./strict.ts";
import { utils } from "./utils.ts";

const documents = {
  Actor,
  Item,
  ActiveEffect,
  Scene,
  ChatMessage,
  Combat,
  Combatant,
  RegionBehavior,
  TokenDocument,
  Macro,
  JournalEntry,
  JournalEntryPage,
  Setting,
  User,
  WallDocument: Wall,
  RegionDocument: Region,
  ...only(14, { Level }),
};

function namespace(name: string, members: Data): Data {
  const nested = Object.entries(members).map(([key, value]) => [
    key,
    isPlain(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(nested) as Data);
}

function configure(): void {
  for (const documentClass of Object.values(documents)) {
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} };
  }
  CONFIG.Token.objectClass = Token;
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  const backend = { testCollision };
  Object.assign(CONFIG, {
    Canvas: strict("CONFIG.Canvas", {
      polygonBackends: { sight: backend, move: backend, light: backend, sound: backend },
    }),
    Dice: strict("CONFIG.Dice", { rolls: [Roll] }),
    specialStatusEffects: { DEFEATED: "dead" },
    sounds: { dice: "sounds/dice.wav" },
  });
}

export function exposeGlobals(): void {
  configure();
  const sheetsOf = (documentName: string): Data => ({ registerSheet: registerSheet.bind(null, { documentName }) });
  const foundry = namespace("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
    },
    canvas: { loadTexture, placeables: { Token } },
    data: {
      fields: {
        ArrayField,
        BooleanField,
        DataField,
        NumberField,
        ObjectField,
        SchemaField,
        StringField,
        TypedObjectField,
      },
      regionBehaviors: { RegionBehaviorType },
    },
    dice: { Roll },
    documents: { ...documents, collections: { Actors: sheetsOf("Actor"), Items: sheetsOf("Item") } },
    helpers: { Hooks, Localization, interaction: { KeyboardManager } },
    nue: { Tour },
    utils: { ...utils, fromUuid, fromUuidSync },
  });
  Object.assign(globalThis, documents, {
    CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    foundry: Object.assign(foundry, { CONST }),
    CONFIG: strict("CONFIG", CONFIG),
    game: strict("game", game, ["dice3d"]),
    canvas: strict("canvas", canvas, ["level"]),
    ui: strict("ui", ui),
  });
}
