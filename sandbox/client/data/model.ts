import { applyChanges, type Data, deepClone, difference } from "../../shared/data.ts";
import { expandObject, checkKeys } from "../utils.ts";
import { type DataField, SchemaField } from "./fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data has been cleaned and checked, and becomes `_source` itself. */
  adopt?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Stored values are in `_source`. The model's own properties are copies, which preparation may change. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: ModelContext = {}) {
    const _source = context.adopt ? data : this.model.checked(expandObject(data));
    Object.defineProperties(this, {
      _source: { value: _source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {}

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  /** Migrates, cleans and validates a whole source. */
  static checked(source: Data, migrate = true): Data {
    const cleaned = this.cleanData(migrate ? this.migrateData(source) : source);
    const problems = this.schema.problems(cleaned, "");
    if (problems.length) throw new Error(`${this.name} validation errors:\n  ${problems.join("\n  ")}`);
    this.validateJoint(cleaned);
    return cleaned;
  }

  get model(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.model.schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.children()) {
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Returns what really changes once the result is cleaned. Throws, changing nothing, if the result is invalid. */
  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const before = this._ownSource();
    const merged = applyChanges(deepClone(before), checkKeys(expandObject(changes)));
    const cleaned = this.model.checked(merged, false);
    const diff = difference(
      before,
      Object.fromEntries(Object.entries(cleaned).filter(([key]) => key in merged || key in before)),
    );
    if (dryRun) return diff;
    applyChanges(this._source, diff);
    this.reset();
    return diff;
  }

  /** The part of the source that an update is compared with. */
  protected _ownSource(): Data {
    return this._source;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const plain = (value: unknown): unknown => (value instanceof DataModel ? value.toObject(false) : deepClone(value));
    return Object.fromEntries(this.schema.children().map(([name]) => [name, plain((this as unknown as Data)[name])]));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The `system` data of a document subtype. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._args: unknown[]): Promise<boolean | void> {}
  async _preUpdate(..._args: unknown[]): Promise<boolean | void> {}
  async _preDelete(..._args: unknown[]): Promise<boolean | void> {}
  _onCreate(..._args: unknown[]): void {}
  _onUpdate(..._args: unknown[]): void {}
  _onDelete(..._args: unknown[]): void {}
}
