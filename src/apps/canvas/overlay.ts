import { setting } from "../../platform/settings.ts";
import { currentPreview } from "./preview.ts";

type Token = foundry.canvas.placeables.Token;

/** Above the tokens, and below Foundry's own controls and rulers. */
const Z_INDEX = 450;

interface Overlay {
  root: PIXI.Container;
  pixel: number;
  /** The tokens that the drawing depends on, and whether each was in view when it was made. */
  watched: Map<Token, boolean>;
}

let overlay: Overlay | undefined;
let isDue = false;

/** Draws the Fields of Fire and lines of fire afresh: once, however many changes come together. */
export function redrawOverlay(): void {
  if (isDue || (!overlay && !isWanted())) return;
  isDue = true;
  void import("./aim.ts").then(({ drawAim }) => {
    isDue = false;
    clearOverlay();
    if (!isWanted()) return;
    const root = canvas.interface!.addChild(new PIXI.Container());
    root.name = "hullDown.overlay";
    root.eventMode = "none";
    root.zIndex = Z_INDEX;
    const watched = new Map<Token, boolean>();
    overlay = { root, watched, pixel: screenPixel() };
    drawAim(root, overlay.pixel, ({ object }) => Boolean(object && watched.set(object, isInView(object)).get(object)));
  });
}

/** For hooks that fire on every frame of a move or a pan: it compares a few values, and seldom finds a change. */
export function redrawIfStale(token?: Token): void {
  if (!overlay) return;
  const { watched, pixel } = overlay;
  const hasChanged = (each: Token): boolean => watched.has(each) && watched.get(each) !== isInView(each);
  if (token ? hasChanged(token) : pixel !== screenPixel() || [...watched.keys()].some(hasChanged)) redrawOverlay();
}

export function clearOverlay(): void {
  if (overlay && !overlay.root.destroyed) overlay.root.destroy({ children: true });
  overlay = undefined;
}

function isWanted(): boolean {
  return canvas.ready && setting("overlays") && (canvas.tokens!.controlled.length === 1 || Boolean(currentPreview()));
}

/** A moving token does not count: the rules measure to where it will stop, and that may be out of the user's sight. */
function isInView({ visible, destroyed, document }: Token): boolean {
  const { x, y } = document._source;
  return visible && !destroyed && Math.abs(document.x - x) < 1 && Math.abs(document.y - y) < 1;
}

/** The size of a screen pixel in the scene, in steps, so that lines and labels stay legible at any zoom. */
function screenPixel(): number {
  const STEPS = 3;
  return 2 ** (Math.round(-Math.log2(canvas.stage!.scale.x) * STEPS) / STEPS);
}
