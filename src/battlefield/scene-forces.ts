import { SYSTEM_ID } from "../platform/text.ts";

/**
 * Makes an imported scene ready to play, by bringing in the system's own actors that its tokens stand for. They have to
 * come first: Foundry does not connect a token to an actor that arrives later.
 */
export function registerSceneForces(): void {
  CONFIG.Scene.documentClass = class HullDownScene extends CONFIG.Scene.documentClass {
    protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
      if ((await super._preCreate(data, options, user)) === false) return false;
      if (game.user.isGM && !this.pack) await importForces(this);
    }
  } as typeof CONFIG.Scene.documentClass;
}

async function importForces(scene: Scene): Promise<void> {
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
