/** The page's singletons. They are filled in at start-up, so this file imports only types and no cycle passes here. */
import type { Data } from "../shared/data.ts";
import type { Generation, Manifest } from "../shared/protocol.ts";
import type { Tours } from "./apps/tour.ts";
import type { Board } from "./canvas/board.ts";
import type { Token } from "./canvas/token.ts";
import type { DataModel } from "./data/model.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { Collection, DocumentCollection } from "./documents/collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { ChatMessage } from "./documents/message.ts";
import type { Macro, Setting, User } from "./documents/others.ts";
import type { Pack } from "./documents/pack.ts";
import type { Scene } from "./documents/scene.ts";
import type { Localization } from "./i18n.ts";
import type { Settings } from "./settings.ts";
import type { Socket } from "./socket.ts";
import type { ChatLog } from "./ui/chat.ts";
import type { Notifications } from "./ui/notifications.ts";
import type { Sidebar } from "./ui/sidebar.ts";
import type { Hotbar } from "./ui/table.ts";

export interface Game {
  ready: boolean;
  system: Manifest;
  user: User;
  users: DocumentCollection<User> & { activeGM: User | null };
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: DocumentCollection<Scene> & { active: Scene | undefined };
  messages: DocumentCollection<ChatMessage>;
  combats: DocumentCollection<Combat>;
  combat: Combat | null;
  macros: DocumentCollection<Macro>;
  collections: Map<string, DocumentCollection<Document>>;
  packs: Collection<Pack>;
  i18n: Localization;
  settings: Settings;
  socket: Socket;
  tours: Tours;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface Config extends Data {
  Token: DocumentConfig & { objectClass: typeof Token };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
}

export const generation = Number(document.body.dataset.generation) as Generation;
export const game = {} as Game;
export const canvas = {} as Board;
export const ui = {} as { notifications: Notifications; chat: ChatLog; sidebar: Sidebar; hotbar: Hotbar };
export const CONFIG = {} as Config;

export const configOf = (documentName: string): DocumentConfig => CONFIG[documentName] as DocumentConfig;
export const storedSettings = (): DocumentCollection<Setting> =>
  game.collections.get("Setting") as unknown as DocumentCollection<Setting>;

/** Requests, renders and animations under way. Tests wait for none. */
export const activity = { pending: 0 };

export async function busy<T>(work: Promise<T>): Promise<T> {
  activity.pending++;
  try {
    return await work;
  } finally {
    activity.pending--;
  }
}
