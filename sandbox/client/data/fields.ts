import { asData, type Data, deepClone, isPlain } from "../../shared/data.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
}

/** Cleaning comes first and repairs what it can. Validation then reports what is left. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices?: unknown[] | Data | (() => unknown[] | Data);
  label = "";
  hint = "";
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: FieldOptions = {}) {
    const { validate: _, ...properties } = options;
    Object.assign(
      this,
      { required: false, nullable: false },
      (this.constructor as typeof DataField).defaults,
      properties,
    );
  }

  static defaults: FieldOptions = {};

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  children(): [string, DataField][] {
    return [];
  }

  /** `source` is the object that holds this field. */
  clean(value: unknown, source: Data = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value !== null && value !== undefined) return this._clean(value, source);
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty(source) : undefined;
  }

  problems(value: unknown, path: string, source: Data = {}): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const custom = this.options.validate as ((value: unknown) => unknown) | undefined;
    const problem = this._problem(value) || (custom?.(value) === false && "is not a valid value");
    return problem ? [`${path}: ${problem}`] : this._innerProblems(value, path, source);
  }

  /** The value that a model exposes for a stored one. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  getChoices(): unknown[] | Data | undefined {
    return typeof this.choices === "function" ? this.choices() : this.choices;
  }

  protected _empty(_source: Data): unknown {
    return this.nullable ? null : undefined;
  }

  protected _clean(value: unknown, _source: Data): unknown {
    return value;
  }

  protected _problem(value: unknown): string | false {
    const choices = this.getChoices();
    const valid = !choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices);
    return !valid && `${String(value)} is not a valid choice`;
  }

  protected _innerProblems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }
}

export class BooleanField extends DataField {
  static override defaults = { required: true, initial: false };

  protected override _clean(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;
  static override defaults = { nullable: true };

  protected override _clean(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    const stepped = this.step ? Number((Math.round(number / this.step) * this.step).toFixed(8)) : number;
    return Math.min(Math.max(stepped, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _problem(value: unknown): string | false {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && Number(value) <= 0 ? "must be a positive number" : super._problem(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  static override defaults: FieldOptions = { blank: true, trim: true };

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected override _empty(source: Data): unknown {
    return this.blank ? "" : super._empty(source);
  }

  protected override _clean(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _problem(value: unknown): string | false {
    return value === "" ? !this.blank && "may not be a blank string" : super._problem(value);
  }
}

export class ObjectField extends DataField {
  static override defaults = { required: true };

  protected override _empty(source: Data): unknown {
    return this._clean({}, source);
  }

  protected override _clean(value: unknown, _source: Data): unknown {
    return asData(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: FieldOptions,
  ) {
    super(options);
    for (const [name, field] of this.children()) {
      if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent.`);
      Object.assign(field, { name, parent: this });
    }
  }

  override children(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  getField(path: string): DataField | undefined {
    const step = (field: DataField | undefined, key: string): DataField | undefined =>
      field?.children().find(([name]) => name === key)?.[1];
    return path.split(".").reduce(step, this);
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.children().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  /** Keys outside the schema are dropped. */
  protected override _clean(value: unknown): Data {
    const given = asData(value);
    const cleaned: Data = {};
    for (const [name, field] of this.children()) {
      const inner = field.clean(given[name], given);
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }

  protected override _innerProblems(value: unknown, path: string): string[] {
    const data = asData(value);
    return this.children().flatMap(([name, field]) =>
      field.problems(data[name], path ? `${path}.${name}` : name, data),
    );
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => boolean | undefined;

  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    Object.assign(element, { name: "element", parent: this });
  }

  override children(): [string, DataField][] {
    return [["element", this.element]];
  }

  protected override _clean(value: unknown): Data {
    const entries = Object.entries(asData(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(entries.map(([key, inner]) => [key, this.element.clean(inner)]));
  }

  protected override _innerProblems(value: unknown, path: string): string[] {
    return Object.entries(asData(value)).flatMap(([key, inner]) => this.element.problems(inner, `${path}.${key}`));
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  static override defaults = { required: true };

  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    Object.assign(element, { name: "element", parent: this });
  }

  override children(): [string, DataField][] {
    return [["element", this.element]];
  }

  protected override _empty(): unknown {
    return [];
  }

  /** An object with numbered keys, as a form submits, replaces the whole array. */
  protected override _clean(value: unknown): unknown[] {
    const list = isPlain(value) ? Object.assign([], value) : value instanceof Set ? value : [value].flat();
    return Array.from<unknown>(list).map((inner) => this.element.clean(inner));
  }

  protected override _problem(value: unknown): string | false {
    const { length } = value as unknown[];
    return (length < (this.min ?? 0) || length > (this.max ?? Infinity)) && `may not have ${length} elements`;
  }

  protected override _innerProblems(value: unknown, path: string): string[] {
    return (value as unknown[]).flatMap((inner, index) => this.element.problems(inner, `${path}.${index}`));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(value as unknown[]);
  }
}
