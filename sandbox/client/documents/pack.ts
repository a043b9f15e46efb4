import { type Data, deepClone, type Source } from "../../shared/data.ts";
import { configOf } from "../state.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";

/** A compendium pack. It is always locked. */
export class Pack {
  readonly locked = true;
  readonly index = new Collection<Data>();
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly #sources: Source[];
  readonly #documents = new Map<string, Document>();

  constructor(
    readonly metadata: { id: string; name: string; label: string; type: string },
    sources: Source[],
  ) {
    this.collection = metadata.id;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.#sources = sources;
    for (const { _id, name, img, type } of sources) {
      this.index.set(_id, { _id, name, img, type, uuid: `Compendium.${this.collection}.${metadata.type}.${_id}` });
    }
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#documents.has(id)) {
      const { documentClass } = configOf(this.documentName);
      this.#documents.set(id, new documentClass(deepClone(source), { pack: this.collection }));
    }
    return this.#documents.get(id);
  }

  async getDocuments(): Promise<Document[]> {
    const documents = await Promise.all(this.#sources.map(({ _id }) => this.getDocument(_id)));
    return documents.filter((document) => document !== undefined);
  }
}
