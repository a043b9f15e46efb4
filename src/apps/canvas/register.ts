import { SETTING_CHANGED } from "../../platform/settings.ts";
import { followToken, repaintActor, repaintAll, repaintToken } from "./dressing.ts";
import { onHotbarDrop } from "./macro.ts";
import { clearOverlay, redrawOverlay, redrawIfStale } from "./overlay.ts";
import { dropPointerPreview, watchPreview } from "./preview.ts";

type Change = "create" | "update" | "delete";
const CHANGES: Change[] = ["create", "update", "delete"];

/** Everything that the system shows on the canvas. Each part redraws from a hook; none runs on the ticker. */
export function registerCanvas(): void {
  registerDressing();
  registerOverlay();
  Hooks.on("renderTokenHUD", (hud, html) => void import("./hud.ts").then(({ extendHud }) => extendHud(hud, html)));
  Hooks.on("hotbarDrop", onHotbarDrop);
  Hooks.on("updateChatMessage", (message, changes) => {
    const isVerdict = foundry.utils.getProperty(changes, "system.verdict.status") === "applied";
    if (isVerdict && canvas.ready) void import("./results.ts").then(({ floatResults }) => floatResults(message));
  });
}

function registerDressing(): void {
  Hooks.on("drawToken", repaintToken);
  Hooks.on("refreshToken", followToken);
  Hooks.on("updateToken", ({ object }) => void (object && repaintToken(object)));
  for (const change of CHANGES) Hooks.on(`${change}Actor`, repaintActor);
  // Some badges last for a round, or until a turn.
  onAnyChange(["Combat", "Combatant"], repaintAll);
  Hooks.on(SETTING_CHANGED, repaintAll);
}

function registerOverlay(): void {
  watchPreview(redrawOverlay);
  Hooks.on("closeTokenHUD", dropPointerPreview);
  Hooks.on("controlToken", dropPointerPreview);
  Hooks.on("canvasTearDown", clearOverlay);
  for (const hook of ["canvasReady", "controlToken", "targetToken", SETTING_CHANGED] as const) {
    Hooks.on(hook, redrawOverlay);
  }
  onAnyChange(["Token", "Actor", "Item", "ActiveEffect", "Wall", "Region", "RegionBehavior"], redrawOverlay);
  onAnyChange(["Scene", "Combat"], redrawOverlay);
  Hooks.on("refreshToken", (token) => redrawIfStale(token));
  Hooks.on("sightRefresh", () => redrawIfStale());
  Hooks.on("canvasPan", () => redrawIfStale());
}

function onAnyChange(documents: string[], listener: () => void): void {
  for (const name of documents) for (const change of CHANGES) Hooks.on(`${change}${name}` as "updateToken", listener);
}
