import { lendToCrew } from "../../battlefield/loans.ts";
import { bearsOnScene, isOutOfStep, reconcile } from "../../battlefield/reconcile.ts";
import { clearReservedTurns } from "../../battlefield/reserve.ts";
import { importForces } from "../../battlefield/scene-forces.ts";
import { ringOwner } from "../../battlefield/wreck-walls.ts";
import { destroyedBy } from "../../data/actors/actor-model.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { heroicVehicles } from "../../data/actors/seating.ts";
import { isWorldTooNew, stampFormat } from "../../data/format.ts";
import { requestOf } from "../../data/messages/request.ts";
import { tokensOf } from "../../data/ref.ts";
import { collectDues } from "../heroic/dues.ts";
import { BY_REQUEST } from "../receipts.ts";
import { handOnCards, witness } from "./custody.ts";
import { holdLead, isLeader, joinElection } from "./election.ts";
import { enqueue, isBusy } from "./queue.ts";
import { isHalfDone, settle } from "./settle.ts";

/** Scenes made since this page loaded that have yet to be given their actors. An older scene's may have been deleted. */
const newScenes = new Set<Scene>();

/** Makes this tab ready to resolve requests and keep the scenes in order, should it be elected. Call it when ready. */
export function standForDuty(): void {
  if (!game.user.isGM || isWorldTooNew()) return;
  Hooks.on("preUpdateUser", handOnCards);
  Hooks.on("createChatMessage", witness);
  Hooks.on("createChatMessage", queueRequest);
  Hooks.on("updateChatMessage", queueRequest);
  Hooks.on("updateActor", onActorUpdate);
  Hooks.on("deleteActor", queueEverywhere);
  Hooks.on("createToken", onTokenChange);
  Hooks.on("updateToken", onTokenChange);
  Hooks.on("deleteToken", onTokenDeleted);
  Hooks.on("createWall", onWallChange);
  Hooks.on("updateWall", onWallChange);
  Hooks.on("deleteWall", onWallChange);
  Hooks.on("createScene", onSceneCreated);
  Hooks.on("updateScene", (scene) => queueScene(scene));
  Hooks.on("updateCombat", queueDues);
  Hooks.on("deleteCombat", queueDues);
  joinElection({ isBusy, onElected: catchUp });
}

/** Everything that may have been left undone. A request that was cut short comes first, then the rest by age. */
function catchUp(): void {
  const open = game.messages.filter((message) => requestOf(message)?.isUnsettled ?? false).sort(byAge);
  for (const message of [...open.filter((each) => isHalfDone(requestOf(each)!)), ...open]) queueRequest(message);
  enqueue("format", stampFormat);
  enqueue("turns", clearReservedTurns);
  queueForces();
  queueEverywhere();
}

function byAge(a: ChatMessage, b: ChatMessage): number {
  return (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0);
}

function queueRequest(message: ChatMessage): void {
  const id = message.id!;
  if (requestOf(message)?.isUnsettled) enqueue(`request ${id}`, () => settle(id));
}

function queueScene(scene: Scene | null): void {
  if (scene && !scene.pack)
    enqueue(`scene ${scene.id}`, async () => (game.scenes.has(scene.id!) ? reconcile(scene, holdLead) : undefined));
}

function queueDues(): void {
  enqueue("dues", collectDues);
}

function queueLoans(): void {
  enqueue("loans", async () => {
    for (const vehicle of heroicVehicles()) await lendToCrew(vehicle);
  });
}

function queueEverywhere(): void {
  for (const scene of game.scenes) queueScene(scene);
  queueLoans();
  queueDues();
}

function onActorUpdate(actor: Actor, changes: Actor.UpdateData, options: object): void {
  if (actor.pack) return;
  if (destroyedBy(options).includes(actor.uuid) && !(BY_REQUEST in options) && isLeader()) {
    Hooks.callAll("hullDown.destroyed", { message: null, actor, token: actor.token });
  }
  const changed = (...fields: string[]): boolean => fields.some((field) => field in (changes.system ?? {}));
  const isReseated = actor.system instanceof HeroicVehicleModel && changed("occupants", "seats");
  // The unlinked tokens of a sidebar actor follow it, until they are changed themselves.
  for (const token of actor.token ? tokensOf(actor) : actor.getDependentTokens()) {
    if (isReseated || isOutOfStep(token)) queueScene(token.parent);
  }
  if (isReseated || (actor.type === "heroicCharacter" && "ownership" in changes)) queueLoans();
  if (isReseated || changed("corrections", "round", "crewLevel", "stamina", "stunned", "lostTurn")) queueDues();
}

function onTokenChange(token: TokenDocument): void {
  if (bearsOnScene(token)) queueScene(token.parent);
}

/** An unlinked character goes with their token, and leaves their seat empty. */
function onTokenDeleted(token: TokenDocument): void {
  onTokenChange(token);
  if (token.actorLink || token.actor?.type !== "heroicCharacter") return;
  queueLoans();
  queueDues();
}

function onWallChange(wall: WallDocument): void {
  if (ringOwner(wall)) queueScene(wall.parent);
}

function onSceneCreated(scene: Scene): void {
  if (scene.pack) return;
  newScenes.add(scene);
  queueForces();
  queueScene(scene);
}

function queueForces(): void {
  enqueue("forces", async () => {
    for (const scene of newScenes) {
      newScenes.delete(scene);
      await importForces(scene);
    }
  });
}
