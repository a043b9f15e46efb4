import { SYSTEM_ID } from "../../platform/text.ts";

/** Foundry wants a menu's class at start-up. This one only loads the real window, when it is asked for. */
class SelfCheckLauncher extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window.ts")).openSelfCheck();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "HULLDOWN.SelfCheck.title",
    label: "HULLDOWN.SelfCheck.open",
    hint: "HULLDOWN.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckLauncher,
    restricted: true,
  });
}
