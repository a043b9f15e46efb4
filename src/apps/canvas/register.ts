import { SETTING_CHANGED } from "../../platform/settings.ts";
import { changeHooks, SHOT_CHANGES } from "../changes.ts";
import { followToken, repaintActor, repaintAll, repaintToken } from "./dressing.ts";
import { onHotbarDrop } from "./macro.ts";
import { clearOverlay, redrawOverlay, redrawIfStale } from "./overlay.ts";
import { dropPointerPreview, watchPreview } from "./preview.ts";

/** Everything that the system shows on the canvas. Each part redraws from a hook; none runs on the ticker. */
export function registerCanvas(): void {
  registerDressing();
  registerOverlay();
  Hooks.on("renderTokenHUD", (hud, html) => void import("./hud.ts").then(({ extendHud }) => extendHud(hud, html)));
  Hooks.on("hotbarDrop", onHotbarDrop);
  // Foundry ignores its hotkeys while a form's button has the focus, and this user may be about to press T.
  Hooks.on("hoverToken", () => document.querySelector<HTMLElement>(".hull-down button:focus")?.blur());
  Hooks.on("updateChatMessage", (message, changes) => {
    const isVerdict = foundry.utils.getProperty(changes, "system.verdict.status") === "applied";
    if (isVerdict && canvas.ready) void import("./results.ts").then(({ floatResults }) => floatResults(message));
  });
}

function registerDressing(): void {
  Hooks.on("drawToken", repaintToken);
  Hooks.on("refreshToken", followToken);
  Hooks.on("updateToken", ({ object }) => void (object && repaintToken(object)));
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, repaintActor);
  // Some badges last for a round, or until a turn.
  for (const hook of changeHooks("Combat", "Combatant")) Hooks.on(hook, repaintAll);
  Hooks.on(SETTING_CHANGED, repaintAll);
}

function registerOverlay(): void {
  watchPreview(redrawOverlay);
  Hooks.on("closeTokenHUD", dropPointerPreview);
  Hooks.on("controlToken", dropPointerPreview);
  Hooks.on("canvasTearDown", clearOverlay);
  for (const hook of ["canvasReady", "controlToken", "targetToken", SETTING_CHANGED, ...SHOT_CHANGES] as const) {
    Hooks.on(hook, redrawOverlay);
  }
  Hooks.on("refreshToken", (token) => redrawIfStale(token));
  Hooks.on("sightRefresh", () => redrawIfStale());
  Hooks.on("canvasPan", () => redrawIfStale());
}
