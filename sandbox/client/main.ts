/** Starts the page in Foundry's order: the system's scripts, `init`, `i18nInit`, `setup`, the interface, `ready`. */
import type { Manifest } from "../shared/protocol.ts";
import { exposeGlobals } from "./globals.ts";
import { registerCoreSheets } from "./apps/core-sheets.ts";
import { registerHelpers } from "./apps/helpers.ts";
import { Board } from "./canvas/board.ts";
import { dice } from "./dice.ts";
import { receive } from "./documents/backend.ts";
import { createGame, loadDocuments, query } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { Socket } from "./socket.ts";
import { activity, canvas, configOf, game, ui } from "./state.ts";
import { h } from "./ui/dom.ts";
import { watchLinks } from "./ui/links.ts";
import { Notifications, watchTooltips } from "./ui/notifications.ts";
import { Sidebar } from "./ui/sidebar.ts";
import { Hotbar, SceneNavigation } from "./ui/table.ts";

async function loadSystem({ id, styles = [], esmodules = [] }: Manifest): Promise<void> {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${id}/${src}" layer(${layer});`;
  });
  const styled = new Promise((onload) =>
    document.head.append(h("style", { onload, onerror: onload }, imports.join("\n"))),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  if (imports.length) await styled;
}

function presence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

async function start(): Promise<void> {
  const socket = new Socket(query.get("user") ?? "gm");
  const welcome = await socket.welcome;
  const { manifest, hints } = welcome;
  document.title = `${manifest.title}: practice table`;
  Object.assign(Object.setPrototypeOf(canvas, Board.prototype), new Board());
  ui.notifications = new Notifications();
  exposeGlobals();
  registerHelpers();
  registerCoreSheets();
  await loadSystem(manifest);

  createGame(socket, welcome);
  Hooks.callAll("init");
  await game.i18n.load(manifest);
  for (const name of Object.keys(manifest.documentTypes ?? {})) {
    for (const model of Object.values(configOf(name).dataModels)) Localization.localizeDataModel(model);
  }
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");

  ui.sidebar = new Sidebar();
  Object.assign(ui, ui.sidebar.tabs);
  watchTooltips();
  watchLinks();
  await ui.sidebar.render();
  await new SceneNavigation({ id: "navigation", hints }).render(true);
  ui.hotbar = new Hotbar({ id: "hotbar" });
  await ui.hotbar.watch("User", "Macro").render(true);
  if (!game.settings.get("core", "noCanvas")) canvas.initialize(Number(query.get("paintDelay")));
  await canvas.draw(game.scenes.get(query.get("scene")) ?? game.scenes.active ?? null);
  socket.deliverTo({ write: receive, presence });
  game.ready = true;
  Hooks.callAll("ready");
  Object.assign(globalThis, { sandbox: { activity, dice, socket } });
}

start().catch((error: unknown) => {
  document.body.replaceChildren(h("p", { class: "failure" }, `The table could not start: ${(error as Error).message}`));
  throw error;
});
