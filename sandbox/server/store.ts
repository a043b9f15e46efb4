import { asData, asSources, type Data, randomID, type Source } from "../shared/data.ts";
import { EMBEDDED, syntheticSource, WORLD, writeTo, writeToDelta } from "../shared/hierarchy.ts";
import { BUILDS, type Generation, type Manifest, type Write } from "../shared/protocol.ts";
import { permits } from "./permissions.ts";
import { adopt, walk } from "./world.ts";

const UNSTAMPED = new Set(["Token", "Wall", "Region", "Level"]);
const OWNED = new Set(["Actor", "Item", "Scene", "Macro", "JournalEntry"]);
const byId = (list: unknown, id: unknown): Source | undefined => asSources(list).find(({ _id }) => _id === id);

/** The world's documents. A write is checked whole, and then made whole. */
export class Store {
  constructor(
    readonly world: Record<string, Source[]>,
    private readonly manifest: Manifest,
    private readonly generation: Generation,
  ) {
    for (const [type, field] of Object.entries(WORLD)) {
      for (const source of world[field] ?? []) {
        walk(type, source, (kind, one) => {
          if (!UNSTAMPED.has(kind)) one._stats = { ...this.#stats(null, true), ...asData(one._stats) };
        });
      }
    }
  }

  /** Makes the write, completing it in place with ids and `_stats`. Throws if Foundry would refuse it. */
  write(user: Source, write: Write): void {
    const { action, type, data } = write;
    const { list, actor, token } = this.#locate(write);
    const stored = new Map(list.map((one) => [one._id, one]));
    for (const entry of data) {
      if (action === "create") {
        if (!write.options.keepId || !entry._id) entry._id = randomID();
        if (stored.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists among ${type} documents`);
        this.#checkSubtype(type, entry);
      } else if (!stored.has(entry._id)) throw new Error(`${type} "${entry._id}" does not exist!`);
      const old = stored.get(entry._id);
      if (!permits({ user, write, entry, stored: old, actor: actor ?? this.#actorOf(type, old ?? entry) })) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${entry._id}]`);
      }
      if (action === "create") stored.set(entry._id, entry);
    }
    for (const entry of data) this.#complete(user, write, entry, Boolean(token));
    const base = token && byId(this.world.actors, token.actorId);
    if (token && base) writeToDelta(token, base, write);
    else writeTo(list, write);
  }

  #complete(user: Source, { action, type, parent }: Write, entry: Source, synthetic: boolean): void {
    if (action === "update" && !UNSTAMPED.has(type) && !(synthetic && type === "Actor")) {
      entry._stats = { ...asData(entry._stats), ...this.#stats(user._id, false) };
    }
    if (action !== "create") return;
    adopt(type, entry, this.generation);
    if (OWNED.has(type) && !parent) entry.ownership = { ...asData(entry.ownership), [user._id]: 3 };
    walk(type, entry, (kind, one) => {
      if (!UNSTAMPED.has(kind)) one._stats = { ...asData(one._stats), ...this.#stats(user._id, true) };
    });
  }

  #stats(userId: string | null, created: boolean): Data {
    const now = Date.now();
    return {
      coreVersion: `${this.generation}.${BUILDS[this.generation]}`,
      systemId: this.manifest.id,
      systemVersion: this.manifest.version,
      ...(created && { createdTime: now }),
      modifiedTime: now,
      lastModifiedBy: userId,
    };
  }

  #checkSubtype(type: string, { type: subtype }: Source): void {
    if (typeof subtype !== "string" || subtype === "base" || type === "Macro") return;
    if (type === "JournalEntryPage" || subtype in (this.manifest.documentTypes?.[type] ?? {})) return;
    throw new Error(`"${subtype}" is not a ${type} type that the manifest declares`);
  }

  #actorOf(type: string, source: Source | undefined): Source | undefined {
    if (!source || type === "Actor") return source;
    if (type === "Combatant") {
      return this.#actorOf("Token", byId(byId(this.world.scenes, source.sceneId)?.tokens, source.tokenId));
    }
    const base = type === "Token" ? byId(this.world.actors, source.actorId) : undefined;
    return base && !source.actorLink ? syntheticSource(base, asData(source.delta)) : base;
  }

  /** Follows the parent's UUID to the list being written, noting the actor and the unlinked token on the way. */
  #locate({ parent, type }: Write): { list: Source[]; actor?: Source | undefined; token?: Source | undefined } {
    const path = parent?.split(".") ?? [];
    let holder: Data = this.world;
    let holderType = "";
    let actor: Source | undefined;
    let token: Source | undefined;
    for (let i = 0; ; i += 2) {
      const kind = path[i] ?? type;
      let list: Source[];
      if (holderType === "Token" && kind === "Actor") {
        token = holder as Source;
        list = [this.#actorOf("Token", token)].filter((one) => one !== undefined);
      } else {
        const field = (holderType ? EMBEDDED[holderType] : WORLD)?.[kind];
        if (!field) throw new Error(`${kind} documents cannot be written under ${holderType || "the world"}`);
        list = asSources((holder[field] ??= []));
      }
      if (i >= path.length) return { list, actor, token };
      const next = byId(list, path[i + 1]);
      if (!next) throw new Error(`The parent ${parent} does not exist!`);
      [holder, holderType] = [next, kind];
      if (kind === "Actor") actor = next;
    }
  }
}
