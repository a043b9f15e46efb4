import { type Data, deepClone, randomID, type Source } from "../../shared/data.ts";
import { configOf, game } from "../state.ts";
import type { Document } from "./document.ts";
import type { Pack } from "./pack.ts";

/** A map that iterates over its values, with the array methods that Foundry's has. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator] = (): MapIterator<T> => this.#entries.values();
  values = (): MapIterator<T> => this.#entries.values();
  keys = (): MapIterator<string> => this.#entries.keys();
  entries = (): MapIterator<[string, T]> => this.#entries.entries();
  has = (key: string): boolean => this.#entries.has(key);
  set = (key: string, value: T): void => void this.#entries.set(key, value);
  delete = (key: string): boolean => this.#entries.delete(key);
  find = (test: (value: T) => unknown): T | undefined => this.contents.find(test);
  filter = (test: (value: T) => unknown): T[] => this.contents.filter(test);
  some = (test: (value: T) => unknown): boolean => this.contents.some(test);
  map = <U>(change: (value: T) => U): U[] => this.contents.map(change);
  forEach = (visit: (value: T) => void): void => this.contents.forEach((value) => visit(value));
  reduce = <U>(step: (sum: U, value: T) => U, initial: U): U => this.contents.reduce(step, initial);
  getName = (name: string): T | undefined => this.find((value) => (value as Data).name === name);

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key ?? "")) throw new Error(`The key ${key} does not exist in the collection`);
    return this.#entries.get(key ?? "");
  }
}

/** The world's documents of one kind, or one parent's. A stored document that fails validation is held aside. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  #sources: Source[] = [];

  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  /** Matches the documents to their sources, keeping the instances that are already here. */
  sync(sources: Source[]): this {
    this.#sources = sources;
    const ids = new Set(sources.map((source) => (source._id ||= randomID())));
    for (const id of this.keys()) if (!ids.has(id)) this.delete(id);
    sources.forEach((source, index) => (sources[index] = this.#build(source)));
    return this;
  }

  add(source: Source): T | undefined {
    this.#sources.push(this.#build(source));
    return this.get(source._id);
  }

  remove(id: string): void {
    const index = this.#sources.findIndex(({ _id }) => _id === id);
    if (index >= 0) this.#sources.splice(index, 1);
    this.invalidDocumentIds.delete(id);
    this.delete(id);
  }

  getInvalid(id: string): T {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (!source || !this.invalidDocumentIds.has(id)) throw new Error(`${this.documentName} ${id} is not invalid.`);
    return new this.documentClass(this.documentClass.cleanData(source), { parent: this.parent, adopt: true }) as T;
  }

  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, ...data } = document.toObject();
    const _stats = { ...(data._stats as Data), compendiumSource: document.uuid };
    const cleared = { ownership: { default: 0 }, folder: null, ...("active" in data && { active: false }) };
    return { ...data, ...cleared, ...(keepId && { _id }), _stats };
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: Data = {}): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no entry ${id}.`);
    return (await this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options)) as T;
  }

  toObject(): Source[] {
    return deepClone(this.#sources);
  }

  #build(source: Source): Source {
    const existing = this.get(source._id);
    try {
      const checked = existing?._source === source ? source : (this.documentClass.checked(source) as Source);
      if (existing) Object.assign(existing, { _source: checked }).reset();
      else {
        const context = { parent: this.parent, pack: this.parent?.pack ?? null, adopt: true };
        this.set(source._id, new this.documentClass(checked, context) as T);
      }
      return checked;
    } catch (error) {
      if (!this.invalidDocumentIds.has(source._id)) console.error(`Invalid ${this.documentName} ${source._id}`, error);
      this.invalidDocumentIds.add(source._id);
      return source;
    }
  }
}

export function worldCollection(documentName: string): DocumentCollection {
  const collection = game.collections.get(documentName);
  if (!collection) throw new Error(`${documentName} documents need a parent.`);
  return collection;
}
