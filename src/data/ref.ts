/** A party to an action: its token if it has one, else its actor. The name outlives the document. */
export interface Ref {
  uuid: string;
  name: string;
  hidden: boolean;
}

/** Whoever acts or is acted on. */
export type Party = TokenDocument | Actor;

export function refTo(party: Party): Ref {
  const document = tokenOf(party) ?? party;
  return { uuid: document.uuid, name: document.name, hidden: tokenOf(party)?.hidden ?? false };
}

/** The token or actor of this world that has the UUID, if there still is one. */
export function partyAt(uuid: string): Party | undefined {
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

/** The tokens, on every scene, whose state this actor holds. */
export function tokensOf(actor: Actor): TokenDocument[] {
  if (actor.token) return [actor.token];
  // Foundry also counts drag previews, which no scene holds.
  return actor.getDependentTokens({ linked: true }).filter((token) => token.parent?.tokens.get(token.id!) === token);
}

/** The actor's token on a scene. A controlled one is preferred, since a linked actor can have several. */
export function tokenOn(actor: Actor, scene: Scene | null | undefined): TokenDocument | undefined {
  const tokens = tokensOf(actor).filter((token) => token.parent === scene);
  return tokens.find((token) => token.object?.controlled) ?? tokens[0];
}

/** Whether the GM is hiding this party from a user. */
export function isHiddenFrom(user: User, ref: Ref): boolean {
  if (user.isGM) return false;
  const token = tokenOf(partyAt(ref.uuid));
  return token ? token.hidden && !token.actor?.testUserPermission(user, "OWNER") : ref.hidden;
}

/** Every actor that can be in play: those of unlinked tokens first, then those in the sidebar. */
export function allActors(): Actor[] {
  const actors: Actor[] = [];
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (!token.actorLink && token.actor) actors.push(token.actor);
  }
  return actors.concat(game.actors.contents);
}
