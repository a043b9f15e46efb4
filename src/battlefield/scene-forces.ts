import { SYSTEM_ID } from "../platform/text.ts";

/** Brings into the world the system's own actors that a scene's tokens stand for, so that an imported scene is ready. */
export async function importForces(scene: Scene): Promise<void> {
  const missing = new Set(scene.tokens.map(({ actorId }) => actorId ?? "").filter((id) => id && !game.actors.has(id)));
  const packs = game.packs.filter(
    ({ documentName, metadata }) => documentName === "Actor" && metadata.packageName === SYSTEM_ID,
  );
  const found = await Promise.all(
    packs.flatMap((pack) => [...missing].filter((id) => pack.index.has(id)).map((id) => pack.getDocument(id))),
  );
  const actors = found.map((actor) => game.actors.fromCompendium(actor as Actor, { keepId: true }));
  if (actors.length > 0) await Actor.createDocuments(actors as never, { keepId: true });
}
