/** A party to an action: its token if it has one, else its actor. The name outlives the document. */
export interface Ref {
  uuid: string;
  name: string;
  hidden: boolean;
}

/** Whoever acts or is acted on. */
export type Party = TokenDocument | Actor;

export function refTo(party: Party): Ref {
  const { uuid, name } = tokenOf(party) ?? party;
  return { uuid, name, hidden: isHidden(party) ?? false };
}

/** A linked actor is hidden when its tokens are: those on the active scene, if it has any there. Undefined with none. */
function isHidden(party: Party | undefined): boolean | undefined {
  const tokens = party instanceof Actor ? tokensOf(party) : party ? [party] : [];
  const onStage = tokens.filter((token) => token.parent?.active);
  return tokens.length > 0 ? (onStage.length > 0 ? onStage : tokens).every(({ hidden }) => hidden) : undefined;
}

/** The token or actor of this world that has the UUID, if there still is one. */
export function partyAt(uuid: string): Party | undefined {
  const [, tokenUuid] = /^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid) ?? [];
  // Foundry throws on the UUID of an unlinked token's actor once that token has been linked.
  if (tokenUuid && tokenOf(partyAt(tokenUuid))?.actorLink !== false) return undefined;
  if (!/^(Actor|Scene)\./.test(uuid)) return undefined;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor || found instanceof TokenDocument ? found : undefined;
}

export function actorOf(party: Party | undefined): Actor | undefined {
  return party instanceof TokenDocument ? (party.actor ?? undefined) : party;
}

export function tokenOf(party: Party | undefined): TokenDocument | undefined {
  return party instanceof TokenDocument ? party : (party?.token ?? undefined);
}

export function actorAt(uuid: string): Actor | undefined {
  return actorOf(partyAt(uuid));
}

/** The scene that a party's token is on. */
export function sceneAt({ uuid }: Ref): Scene | undefined {
  return tokenOf(partyAt(uuid))?.parent ?? undefined;
}

/** The tokens on a scene whose state this actor holds. Foundry's own list of them misses a token that is relinked. */
export function tokensOn(actor: Actor, scene: Scene | null | undefined): TokenDocument[] {
  const { token, id, pack } = actor;
  if (token) return token.parent === scene ? [token] : [];
  return pack ? [] : (scene?.tokens.filter(({ actorId, actorLink }) => actorId === id && actorLink) ?? []);
}

/** The same, on every scene. */
export function tokensOf(actor: Actor): TokenDocument[] {
  return actor.token ? [actor.token] : game.scenes.contents.flatMap((scene) => tokensOn(actor, scene));
}

/** The actor's token on a scene. A controlled one is preferred, since a linked actor can have several. */
export function tokenOn(actor: Actor, scene: Scene | null | undefined): TokenDocument | undefined {
  const tokens = tokensOn(actor, scene);
  return tokens.find((token) => token.object?.controlled) ?? tokens[0];
}

/** An actor as those on a scene know it: by its token there, whose name may be a disguise. */
export function refOn(actor: Actor, scene: Scene | null | undefined): Ref {
  return refTo(tokenOn(actor, scene) ?? actor);
}

/** Whether the GM is hiding this party from a user. */
export function isHiddenFrom(user: User, ref: Ref): boolean {
  if (user.isGM) return false;
  const party = partyAt(ref.uuid);
  return (isHidden(party) ?? ref.hidden) && !actorOf(party)?.testUserPermission(user, "OWNER");
}

/** Every actor that can be in play: those of unlinked tokens first, then those in the sidebar. */
export function allActors(): Actor[] {
  const actors: Actor[] = [];
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (!token.actorLink && token.actor) actors.push(token.actor);
  }
  return actors.concat(game.actors.contents);
}
