import { nameKey, rulesetOfType, type ActorType, type RosterActor, type RosterWeapon } from "./roster.ts";

export interface Stored {
  id: string;
  /** Its name in the roster that created it, which outlasts a renaming. Nothing if it was made by hand. */
  importedAs?: string | undefined;
}

export type StoredWeapon = RosterWeapon & Stored;
export type StoredActor = Omit<RosterActor, "items"> & Stored & { items: StoredWeapon[] };

/** Finds the existing actors that a name in a roster may mean. */
export class Namesakes {
  readonly #named = new Map<string, StoredActor[]>();
  readonly #renamed = new Map<string, StoredActor[]>();

  /** @param roster  An actor that it lists under a new name is no longer found under the old one. */
  constructor(stored: StoredActor[], roster: RosterActor[] = []) {
    const listed = new Set(roster.map(({ name }) => nameKey(name)));
    for (const actor of stored) {
      file(this.#named, actor.name, actor);
      if (actor.importedAs && !listed.has(nameKey(actor.name))) file(this.#renamed, actor.importedAs, actor);
    }
  }

  typesOf(name: string): ActorType[] {
    return (this.#named.get(nameKey(name)) ?? this.#renamed.get(nameKey(name)) ?? []).map(({ type }) => type);
  }

  /** The best matches in the actor's ruleset: by present name, then of its type, then made by an import. */
  of({ name, type }: RosterActor): StoredActor[] {
    const [named = [], renamed = []] = [this.#named, this.#renamed].map((index) =>
      index.get(nameKey(name))?.filter((actor) => rulesetOfType(actor.type) === rulesetOfType(type)),
    );
    const found = named.length > 0 ? named : renamed.filter((actor) => actor.type === type);
    const ofType = prefer(found, (actor) => actor.type === type);
    return prefer(ofType, ({ importedAs }) => importedAs !== undefined);
  }
}

/** The groups of entries whose actors have one name in one ruleset. A roster cannot tell them apart. */
export function sharingNames<Entry>(entries: Entry[], actorOf: (entry: Entry) => RosterActor): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { type, name } = actorOf(entry);
    file(groups, `${rulesetOfType(type)} ${name}`, entry);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function file<Entry>(index: Map<string, Entry[]>, name: string, entry: Entry): void {
  if (!index.get(nameKey(name))?.push(entry)) index.set(nameKey(name), [entry]);
}

function prefer(actors: StoredActor[], isBetter: (actor: StoredActor) => boolean): StoredActor[] {
  return actors.some(isBetter) ? actors.filter(isBetter) : actors;
}
