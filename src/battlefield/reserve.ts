import type { Ref } from "../data/ref.ts";
import { SYSTEM_ID } from "../platform/text.ts";
import { isWreck } from "./shapes.ts";

/** A vehicle that has been taken off the table (W1). An unlinked token holds its whole state, so all of it is kept. */
export interface ReserveEntry {
  /** The id that the token had, and will have again. */
  id: string;
  name: string;
  hidden: boolean;
  /** The UUID of a linked token's actor. */
  linkedTo: string | null;
  /** The token and its places in the turn order, as JSON: Foundry would expand the dotted keys of plain data. */
  json: string;
}

interface Stowed {
  token: TokenDocument.CreateData;
  turns: { combat: string; combatant: Combatant.CreateData & { _id: string } }[];
}

export function reserveOf(scene: Scene): ReserveEntry[] {
  return scene.flags[SYSTEM_ID]?.reserve ?? [];
}

export function reservedRef(scene: Scene, { id, name, hidden }: ReserveEntry): Ref {
  return { uuid: `${scene.uuid}.Token.${id}`, name, hidden };
}

/** The reserved tokens that a UUID names: a token's own, or its actor's. */
export function findReserved(uuid: string): { scene: Scene; entry: ReserveEntry }[] {
  return game.scenes.contents.flatMap((scene) =>
    reserveOf(scene)
      .filter((entry) => entry.linkedTo === uuid || uuid.startsWith(reservedRef(scene, entry).uuid))
      .map((entry) => ({ scene, entry })),
  );
}

/**
 * Moves tokens to the reserve, and forgets the entries of tokens that are back on the table. The entry is written
 * before the token is deleted and dropped after it is created, so an interruption never loses a vehicle.
 */
export async function keepReserve(scene: Scene, leaving: TokenDocument[], proceed: () => Promise<void>): Promise<void> {
  const before = reserveOf(scene);
  const away = before.filter(({ id }) => !scene.tokens.has(id));
  if (leaving.length === 0 && away.length === before.length) return;
  await scene.update({ flags: { [SYSTEM_ID]: { reserve: [...away, ...leaving.map(stow)] } } });
  await proceed();
  const isStowed = (token: TokenDocument): boolean =>
    scene.tokens.has(token.id!) && findReserved(token.uuid).length > 0;
  const ids = leaving.filter((token) => isStowed(token) && isWreck(token)).map((token) => token.id!);
  if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
}

/** Foundry has the client that deletes a token delete its combatants, so one that drops in between leaves them. */
export async function clearReservedTurns(): Promise<void> {
  const isAway = ({ sceneId, tokenId, token }: Combatant): boolean =>
    !token && findReserved(`Scene.${sceneId}.Token.${tokenId}`).length > 0;
  for (const combat of game.combats) {
    const ids = combat.combatants.filter(isAway).map(({ id }) => id!);
    if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}

function stow(token: TokenDocument): ReserveEntry {
  const turns = game.combats.contents.flatMap((combat) =>
    combat.combatants
      .filter(({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id)
      .map((combatant) => ({ combat: combat.id, combatant: combatant.toObject() })),
  );
  const linkedTo = token.actorLink ? token.actor!.uuid : null;
  const json = JSON.stringify({ token: token.toObject(), turns });
  return { id: token.id!, name: token.name, hidden: token.hidden, linkedTo, json };
}

/** Puts a vehicle's reserved tokens, if it has any, back on their scenes and in their combats, just as they left. */
export async function recall(uuid: string): Promise<void> {
  for (const { scene, entry } of findReserved(uuid)) {
    const { token, turns } = JSON.parse(entry.json) as Stowed;
    if (!scene.tokens.has(entry.id)) await scene.createEmbeddedDocuments("Token", [token], { keepId: true });
    for (const { combat: id, combatant } of turns) {
      const combat = game.combats.get(id);
      if (!combat || combatant.sceneId !== scene.id || combat.combatants.has(combatant._id)) continue;
      await combat.createEmbeddedDocuments("Combatant", [combatant], { keepId: true });
    }
  }
}
