import { t } from "../../platform/text.ts";

const TOOLS = [
  {
    action: "hullDownImport",
    icon: "file-import",
    label: "Sidebar.import",
    open: async (): Promise<void> => (await import("../roster/importer.ts")).openImporter(),
  },
  {
    action: "hullDownWrecks",
    icon: "car-burst",
    label: "Sidebar.wrecks",
    open: async (): Promise<void> => (await import("./scene-wrecks.ts")).openSceneWrecks(),
  },
];

/** Adds the GM's tools to the Actors sidebar. Each loads when it is first opened. */
export function addSidebarTools(_directory: unknown, html: HTMLElement): void {
  if (!game.user.isGM || html.querySelector(".hd-sidebar-tools")) return;
  const row = document.createElement("div");
  row.className = "hd-sidebar-tools action-buttons flexrow";
  for (const { action, icon, label, open } of TOOLS) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    const glyph = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true });
    button.dataset.action = action;
    button.append(glyph, ` ${t(label)}`);
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      void open();
    });
    row.append(button);
  }
  html.querySelector(".header-actions")?.after(row);
}
