import { lendToCrew } from "../../battlefield/loans.ts";
import { bearsOnScene, isOutOfStep, reconcile } from "../../battlefield/reconcile.ts";
import { clearReservedTurns } from "../../battlefield/reserve.ts";
import { ringOwner, wreckBehind } from "../../battlefield/wreck-walls.ts";
import { destroyedBy } from "../../data/actors/actor-model.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { heroicVehicles } from "../../data/actors/seating.ts";
import { isWorldTooNew, stampFormat } from "../../data/format-version.ts";
import { requestOf } from "../../data/messages/request.ts";
import { collectDues } from "../heroic/dues.ts";
import { BY_REQUEST } from "../receipts.ts";
import { handOnCards, witness } from "./custody.ts";
import { holdLead, isLeader, joinElection } from "./election.ts";
import { enqueue, isBusy } from "./queue.ts";
import { isHalfDone, settle } from "./settle.ts";

/** The tokens that each queued scene has to be looked over for; undefined for all of them. */
const touched = new WeakMap<Scene, Set<TokenDocument> | undefined>();

/** Makes this tab ready to resolve requests and keep the scenes in order, should it be elected. Call it when ready. */
export function standForDuty(): void {
  if (!game.user.isGM || isWorldTooNew()) return;
  Hooks.on("preUpdateUser", handOnCards);
  Hooks.on("createChatMessage", witness);
  Hooks.on("createChatMessage", queueRequest);
  Hooks.on("updateChatMessage", queueRequest);
  Hooks.on("updateActor", onActorUpdate);
  Hooks.on("deleteActor", queueEverywhere);
  Hooks.on("createToken", onTokenCreated);
  Hooks.on("updateToken", onTokenChange);
  Hooks.on("deleteToken", onTokenDeleted);
  Hooks.on("createWall", onWallChange);
  Hooks.on("updateWall", onWallChange);
  Hooks.on("deleteWall", onWallChange);
  Hooks.on("createScene", (scene) => queueScene(scene));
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
  queueEverywhere();
}

function byAge(a: ChatMessage, b: ChatMessage): number {
  return (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0);
}

function queueRequest(message: ChatMessage): void {
  const id = message.id!;
  if (requestOf(message)?.isUnsettled) enqueue(`request ${id}`, () => settle(id));
}

function queueScene(scene: Scene | null, token?: TokenDocument): void {
  if (!scene || scene.pack) return;
  const tokens = touched.has(scene) ? touched.get(scene) : new Set<TokenDocument>();
  touched.set(scene, token && isLeader() ? tokens?.add(token) : undefined);
  enqueue(`scene ${scene.id}`, async () => {
    const only = touched.get(scene);
    touched.delete(scene);
    if (game.scenes.has(scene.id!)) await reconcile(scene, holdLead, only && [...only]);
  });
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
  for (const token of actor.token ? [actor.token] : tokensFollowing(actor)) {
    if (isReseated || isOutOfStep(token)) queueScene(token.parent, token);
  }
  if (isReseated || (actor.type.startsWith("heroic") && "ownership" in changes)) queueLoans();
  if (isReseated || changed("corrections", "round", "crewLevel", "stamina", "stunned", "lostTurn")) queueDues();
}

function tokensFollowing({ id }: Actor): TokenDocument[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === id));
}

/** A vehicle that is pasted, or comes back from the reserve, may still be on loan to a crew that it no longer has. */
function onTokenCreated(token: TokenDocument): void {
  onTokenChange(token);
  if (token.actor?.system instanceof HeroicVehicleModel) queueLoans();
}

function onTokenChange(token: TokenDocument): void {
  if (bearsOnScene(token)) queueScene(token.parent, token);
}

/** An unlinked character goes with their token, and leaves their seat empty. */
function onTokenDeleted(token: TokenDocument): void {
  onTokenChange(token);
  if (token.actorLink || token.actor?.type !== "heroicCharacter") return;
  queueLoans();
  queueDues();
}

function onWallChange(wall: WallDocument): void {
  if (ringOwner(wall)) queueScene(wall.parent, wreckBehind(wall));
}
