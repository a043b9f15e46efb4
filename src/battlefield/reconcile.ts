import { modelOf } from "../data/actors/actor-model.ts";
import { keepReserve } from "./reserve.ts";
import { mendCopiedSeats, rideOf, seatRiders } from "./riders.ts";
import { vehiclesReturn } from "./scene-rules.ts";
import { isWreck } from "./shapes.ts";
import { TokenEdits } from "./token-edits.ts";
import { dressAsVehicle, dressAsWreck, wreckRecordOf } from "./wreck-look.ts";
import { ringWrecks } from "./wreck-walls.ts";

/**
 * Compares what should be on a scene with what is, and writes only the difference: wrecks, their walls, passengers and
 * the reserve. Nothing here asks why a vehicle is destroyed or how it got where it is, so every cause ends the same
 * way, and running it again after an interruption finishes the job.
 * @param proceed  Awaited between writes. It throws if another tab has taken over in the meantime.
 * @param only  The tokens that have changed, or been deleted, since the scene was last in order. All, if left out.
 */
export async function reconcile(scene: Scene, proceed: () => Promise<void>, only?: TokenDocument[]): Promise<void> {
  const present = (): TokenDocument[] =>
    only?.flatMap(({ id }) => scene.tokens.get(id!) ?? []) ?? scene.tokens.contents;
  const hasRiders = only?.some(bearsOnSeats) ?? true;
  if (hasRiders) await mendCopiedSeats(scene, proceed);
  const edits = new TokenEdits(scene);
  const leaving: TokenDocument[] = [];
  for (const token of present().filter(isOutOfStep)) {
    const record = wreckRecordOf(token);
    if (record) dressAsVehicle(token, record, edits);
    else if (vehiclesReturn(scene)) leaving.push(token);
    else dressAsWreck(token, edits);
  }
  if (hasRiders) seatRiders(scene, edits);
  await edits.write();
  await proceed();
  await keepReserve(scene, leaving, proceed);
  await proceed();
  await ringWrecks(scene, present().filter(wreckRecordOf), only);
}

/** Whether a token looks like a wreck and is none, or the reverse. One whose actor is deleted stays as it is. */
export function isOutOfStep(token: TokenDocument): boolean {
  return Boolean(token.actor) && isWreck(token) !== Boolean(wreckRecordOf(token));
}

/** Whether a change to this token can leave its scene in need of `reconcile`. */
export function bearsOnScene(token: TokenDocument): boolean {
  return Boolean(wreckRecordOf(token)) || isWreck(token) || bearsOnSeats(token);
}

function bearsOnSeats(token: TokenDocument): boolean {
  return Boolean(rideOf(token)) || modelOf(token.actor)?.ruleset === "heroic";
}
