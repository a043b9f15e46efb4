import { setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/text.ts";

/** Whether destroyed vehicles leave this scene instead of becoming wreckage (W1, W5). */
export function vehiclesReturn(scene: Scene): boolean {
  return scene.flags[SYSTEM_ID]?.vehiclesReturn ?? setting("vehiclesReturn");
}

/** The Cover that a wreck gives: its own value, else its scene's, else the world's (W4, W5). */
export function wreckCover(wreck: TokenDocument): number {
  const own = (wreck.actor?.system as { wreckCover?: number | null } | undefined)?.wreckCover;
  return own ?? wreck.parent?.flags[SYSTEM_ID]?.wreckCover ?? setting("wreckCover");
}
