import { WORLD } from "../shared/hierarchy.ts";
import { BUILDS, type Welcome } from "../shared/protocol.ts";
import { Tours } from "./apps/tour.ts";
import { Collection, DocumentCollection } from "./documents/collection.ts";
import { preparation } from "./documents/document.ts";
import { MODE_SETTING, MODES } from "./documents/message.ts";
import { Pack } from "./documents/pack.ts";
import { Localization } from "./i18n.ts";
import { KeyboardManager } from "./keyboard.ts";
import { Settings } from "./settings.ts";
import type { Socket } from "./socket.ts";
import { canvas, game, generation } from "./state.ts";
import { fill } from "./strict.ts";

export const query = new URLSearchParams(location.search);

function applyTheme(theme: unknown): void {
  document.body.className = `theme-${theme === "light" ? "light" : "dark"}`;
}

function registerCoreSettings(settings: Settings): void {
  const core = (key: string, config: Parameters<Settings["register"]>[2]): void =>
    settings.register("core", key, config);
  core(MODE_SETTING, { default: MODES[0] });
  core("noCanvas", { default: query.has("noCanvas") });
  core("combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  core("tokenAutoRotate", {
    name: "Automatic Token Rotation",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  const choices = { dark: "Dark", light: "Light" };
  core("theme", { name: "Theme", config: true, choices, default: query.get("theme") ?? "dark", onChange: applyTheme });
  applyTheme(settings.get("core", "theme"));
}

/** What exists by the `init` hook: no documents yet, apart from the settings. */
export function createGame(socket: Socket, { manifest, userId, world }: Welcome): void {
  const build = BUILDS[generation];
  fill(game, {
    ready: false,
    socket,
    userId,
    system: manifest,
    release: { generation, build },
    version: `${generation}.${build}`,
    modules: new Collection(),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
    collections: new Map(),
    packs: new Collection(),
    tours: new Tours(),
    i18n: new Localization(),
    keyboard: new KeyboardManager(),
    settings: new Settings(),
    time: {
      sync: () => socket.request({ kind: "sync" }, () => {}),
    },
  });
  game.collections.set("Setting", new DocumentCollection("Setting").sync(world.settings ?? []));
  registerCoreSettings(game.settings);
}

export function loadDocuments({ manifest, world, packs, userId, online }: Welcome): void {
  for (const [type, field] of Object.entries(WORLD).filter(([name]) => name !== "Setting")) {
    const collection = new DocumentCollection(type);
    game.collections.set(type, collection);
    fill(game, { [field]: collection.sync(world[field] ?? []) });
  }
  const origin = { packageName: manifest.id, packageType: "system" };
  for (const metadata of manifest.packs ?? []) {
    const pack = new Pack(
      { ...metadata, ...origin, id: `${manifest.id}.${metadata.name}` },
      packs[metadata.name] ?? [],
    );
    game.packs.set(pack.collection, pack);
  }
  for (const user of game.users) user.active = online.includes(user.id);
  fill(game, {
    user: game.users.get(userId),
    get combat() {
      const here = game.combats.filter(({ scene }) => !scene || scene === (canvas.scene ?? game.scenes.active));
      return here.find(({ active }) => active) ?? here[0] ?? null;
    },
  });
  fill(game.users, {
    get activeGM() {
      return game.users.filter(({ active, isGM }) => active && isGM).sort((a, b) => b.role - a.role)[0] ?? null;
    },
  });
  fill(game.scenes, {
    get active() {
      return game.scenes.find(({ active }) => active);
    },
    get viewed() {
      return canvas.scene ?? undefined;
    },
    get current() {
      return canvas.scene ?? game.scenes.active;
    },
  });
  preparation.enabled = true;
  for (const collection of game.collections.values()) for (const document of collection) document.reset();
}
