import { modelOf } from "../data/actors/actor-model.ts";
import type { Movement } from "../platform/foundry.d.ts";
import { explain } from "../platform/refusal.ts";
import { setting } from "../platform/settings.ts";
import { notify } from "../platform/text.ts";
import { rideOf } from "./riders.ts";
import { isWreck } from "./shapes.ts";
import { UPKEEP } from "./token-edits.ts";
import { wreckRecordOf } from "./wreck-look.ts";
import { disownCopy } from "./wreck-walls.ts";

/** What tokens may and may not do on the canvas. These run on the client of whoever tries. */
export function registerTokenRules(): void {
  CONFIG.Token.objectClass = class HullDownToken extends CONFIG.Token.objectClass {
    /** A wreck is ringed by its own walls, which must not stop the GM from moving it. */
    override constrainMovementPath(waypoints: never, options: object = {}): never {
      const free = wreckRecordOf(this.document) ? { ...options, ignoreWalls: true } : options;
      return super.constrainMovementPath(waypoints, free as never) as never;
    }
  };
  Hooks.on("preMoveToken", vetMove);
  Hooks.on("preUpdateToken", vetTurn);
  Hooks.on("preCreateWall", disownCopy);
  Hooks.on("targetToken", (user, token, targeted) => {
    if (targeted && user.isSelf && releaseWreck(token)) notify("info", explain({ key: "wreckTarget" }));
  });
  Hooks.on("updateToken", (token) => {
    if (token.object && game.user.targets.has(token.object)) releaseWreck(token.object);
  });
}

/** Wreckage cannot be targeted (W2). */
function releaseWreck(token: foundry.canvas.placeables.Token): boolean {
  if (!isWreck(token.document)) return false;
  // Foundry may be in the middle of changing this user's targets.
  queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
  return true;
}

function vetMove(token: TokenDocument, movement: Movement, operation: object): boolean {
  if (modelOf(token.actor)?.isVehicle && !setting("turnToHeading")) movement.autoRotate = false; // B8
  if (UPKEEP in operation) return true;
  const carrier = token.parent?.tokens.get(rideOf(token)?.vehicle ?? "");
  // A passenger who is selected along with the vehicle simply rides.
  if (carrier?.object?.controlled) return false;
  return allow(carrier ? "seatedMove" : whyImmobile(token));
}

function vetTurn(token: TokenDocument, changes: TokenDocument.UpdateData): boolean {
  const isTurning = changes.rotation !== undefined && changes.rotation !== token._source.rotation;
  return !isTurning || allow(whyImmobile(token));
}

/** Only a GM moves a wreck or a nonfunctional vehicle (W6, W7). */
function whyImmobile(token: TokenDocument): string | undefined {
  const model = modelOf(token.actor);
  if (game.user.isGM) return undefined;
  // Foundry lets every player move a token whose actor has been deleted.
  if (model?.isWreck || wreckRecordOf(token)) return "wreckMove";
  return model?.isVehicle && model.isDown ? "nonfunctional" : undefined;
}

function allow(unless: string | undefined): boolean {
  if (unless) notify("warn", explain({ key: unless }));
  return !unless;
}
