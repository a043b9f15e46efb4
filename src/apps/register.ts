import { isWorldTooNew } from "../data/format-version.ts";
import { explain } from "../platform/refusal.ts";
import { notify } from "../platform/text.ts";
import { AttackDialog } from "./attack/dialog.ts";
import { registerCanvas } from "./canvas/register.ts";
import { CARD_TEMPLATE, registerCards } from "./cards/register.ts";
import { registerCreateDialogs } from "./config/create-dialogs.ts";
import { addSidebarTools } from "./config/sidebar.ts";
import { addWallMaterial } from "./config/wall-material.ts";
import { registerSelfCheck } from "./self-check/menu.ts";
import { registerSheets } from "./sheets/register.ts";
import { registerTour } from "./tour.ts";

export function registerApps(): void {
  registerSheets();
  registerCards();
  registerCanvas();
  registerCreateDialogs();
  registerSelfCheck();
  registerTour();
  Hooks.on("renderActorDirectory", addSidebarTools);
  Hooks.on("renderWallConfig", (sheet, html) => void addWallMaterial(sheet, html));
  Hooks.once("ready", () => {
    if (isWorldTooNew()) notify("error", explain({ key: "worldTooNew" }));
  });

  // Fetched now, so that the first attack does not wait for them.
  const dialog = Object.values(AttackDialog.PARTS).map(({ template }) => template);
  void foundry.applications.handlebars.loadTemplates([CARD_TEMPLATE, ...dialog]);
}
