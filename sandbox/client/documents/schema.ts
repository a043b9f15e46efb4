/** Short ways to write the core documents' schemas. */
import { applyChanges, asData, asSources, type Data, deepClone, isId } from "../../shared/data.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  type FieldOptions,
  NumberField,
  ObjectField,
  SetField,
  StringField,
} from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import { configOf, game } from "../state.ts";
import type { Document } from "./document.ts";

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const anything = (initial: unknown = null): DataField => new DataField({ nullable: true, initial });
export const list = (): ArrayField => new ArrayField(new DataField());
export const set = (): SetField => new SetField(new StringField());
export const number = (initial: number, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const id = (): StringField => new StringField({ nullable: true, initial: null, validate: isId });

/** An object with defaults, whose contents are not checked. */
export class Defaults extends ObjectField {
  constructor(readonly values: Data = {}) {
    super();
  }

  protected override _clean(value: unknown): Data {
    return applyChanges(deepClone(this.values), asData(value));
  }
}

/** Stores a world document's id, and exposes the document. */
export class Foreign extends DataField {
  constructor(
    readonly documentName: string,
    initial: unknown = null,
  ) {
    super({ nullable: true, initial, validate: isId });
  }

  override initialize(value: unknown): unknown {
    return game.collections.get(this.documentName)?.get(value as string) ?? null;
  }

  protected override _clean(value: unknown): unknown {
    return typeof value === "object" ? (value as Document).id : value || null;
  }
}

/** `system`: its model depends on the document's `type`. */
class TypeData extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  modelFor({ type }: Data): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[type as string];
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source);
    return Model ? new Model(value as Data, { parent, adopt: true }) : deepClone(value);
  }

  protected override _clean(value: unknown, source: Data): Data {
    return this.modelFor(source)?.cleanData(asData(value)) ?? asData(value);
  }

  protected override _innerProblems(value: unknown, path: string, source: Data): string[] {
    const problems = this.modelFor(source)?.schema.problems(value, path) ?? [];
    if (!problems.length) this.modelFor(source)?.validateJoint(value as Data);
    return problems;
  }
}

/** Embedded documents. Each is checked by itself, when its collection builds it. */
export class Embedded extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  override initialize(value: unknown, parent: Document): unknown {
    return parent.getEmbeddedCollection(this.documentName).sync(asSources(value));
  }
}

export const subtype = (documentName: string, initial?: string): Record<string, DataField> => ({
  type: new StringField({ required: true, blank: false, initial }),
  system: new TypeData(documentName),
});

export const common = (): Record<string, DataField> => ({ _id: id(), flags: new ObjectField() });
export const stamped = (): Record<string, DataField> => ({
  ...common(),
  _stats: new Defaults({ createdTime: null, modifiedTime: null, lastModifiedBy: null, compendiumSource: null }),
});

/** What the documents in the sidebar's directories share. */
export const filed = (): Record<string, DataField> => ({
  ...stamped(),
  name: name(),
  folder: id(),
  sort: number(0),
  ownership: new Defaults({ default: 0 }),
});
