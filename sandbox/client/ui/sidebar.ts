import type { Application } from "../apps/application.ts";
import { Hooks } from "../hooks.ts";
import { ChatLog } from "./chat.ts";
import { ActorDirectory, CompendiumDirectory, DocumentDirectory } from "./directory.ts";
import { h, iconButton, region } from "./dom.ts";
import { SettingsTab } from "./settings.ts";
import { CombatTracker } from "./tracker.ts";

const TABS = {
  chat: ["comments", "Chat Messages"],
  combat: ["shield-halved", "Combat Encounters"],
  scenes: ["map", "Scenes"],
  actors: ["user", "Actors"],
  items: ["suitcase", "Items"],
  journal: ["book-open", "Journal"],
  compendium: ["book-atlas", "Compendium Packs"],
  settings: ["gears", "Game Settings"],
} as const;

export class Sidebar {
  readonly tabs = {
    chat: new ChatLog({ id: "chat" }),
    combat: new CombatTracker({ id: "combat" }).watch("Combat", "Combatant"),
    scenes: new DocumentDirectory({ id: "scenes", documentName: "Scene" }),
    actors: new ActorDirectory({ id: "actors", documentName: "Actor" }),
    items: new DocumentDirectory({ id: "items", documentName: "Item" }),
    journal: new DocumentDirectory({ id: "journal", documentName: "JournalEntry" }),
    compendium: new CompendiumDirectory({ id: "compendium" }),
    settings: new SettingsTab({ id: "settings" }),
  } satisfies Record<keyof typeof TABS, Application>;

  async render(): Promise<void> {
    const buttons = Object.entries(TABS).map(([tab, [name, label]]) =>
      iconButton(name, label, () => this.changeTab(tab), { role: "tab", "data-tab": tab }),
    );
    const bodies = Object.keys(TABS).map((id) => h("section", { id, class: "sidebar-tab" }));
    region("sidebar").append(h("nav", { id: "sidebar-tabs", role: "tablist" }, buttons), ...bodies);
    Hooks.on("canvasReady", () => this.tabs.combat.render());
    const { settings: _drawnWhenOpened, ...rest } = this.tabs;
    await Promise.all(Object.values(rest).map((tab) => tab.render(true)));
    this.changeTab("chat");
  }

  changeTab(tab: string): void {
    if (tab === "settings") void this.tabs.settings.render(true);
    for (const body of document.querySelectorAll(".sidebar-tab")) body.classList.toggle("active", body.id === tab);
    if (tab === "chat") void this.tabs.chat.scrollBottom();
    for (const one of document.querySelectorAll<HTMLElement>("#sidebar-tabs > *")) {
      one.ariaSelected = String(one.dataset.tab === tab);
    }
  }

  expand(): void {}
}
