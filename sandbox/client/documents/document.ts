import { applyChanges, type Data, isPlain } from "../../shared/data.ts";
import { EMBEDDED } from "../../shared/hierarchy.ts";
import type { Application } from "../apps/application.ts";
import { sheetFor } from "../apps/registry.ts";
import { DataModel, type ModelContext, TypeDataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { configOf, game } from "../state.ts";
import { unmodelled } from "../strict.ts";
import { expandObject, checkKeys } from "../utils.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./backend.ts";
import { DocumentCollection, worldCollection } from "./collection.ts";
import type { User } from "./others.ts";

export type Operation = Data & { parent?: Document | null };
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** Documents are not prepared until the whole world has been built. */
export const preparation = { enabled: false };

export class Document extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Application>;
  declare readonly collections: Record<string, DocumentCollection>;
  declare _sheet: Application | undefined;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare system: Data | TypeDataModel | undefined;
  declare flags: Data;
  declare ownership: Record<string, number> | undefined;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes?.[this.documentName] ?? {})];
  }

  /** Also runs on the partial data of an update. */
  static override migrateData(source: Data): Data {
    const model = configOf(this.documentName).dataModels[source.type as string];
    if (model && isPlain(source.system)) source.system = model.migrateData(source.system);
    return source;
  }

  static createDocuments(data: Data[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: Data | Data[], operation?: Operation): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  override get model(): typeof Document {
    return this.constructor as typeof Document;
  }

  get documentName(): string {
    return this.model.documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get collection(): DocumentCollection {
    return this.parent?.getEmbeddedCollection(this.documentName) ?? worldCollection(this.documentName);
  }

  get isEmbedded(): boolean {
    return Boolean(this.parent);
  }

  get inCompendium(): boolean {
    return Boolean(this.pack);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get sheet(): Application | undefined {
    return (this._sheet ??= sheetFor(this));
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return OWNERSHIP.OBSERVER;
    return this.parent?.getUserLevel(user) ?? this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  protected override _configure({ pack = null }: ModelContext): void {
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    const collections = Object.fromEntries(
      embedded.map(([name, field]) => [field, new DocumentCollection(name, this)]),
    );
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} }, collections: { value: collections } });
  }

  protected override _initialize(): void {
    super._initialize();
    // An actor prepares what it owns, in the middle of its own preparation.
    if (!preparation.enabled || ["Actor", "Item"].includes(this.parent?.documentName ?? "")) return;
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`preparing ${this.uuid}`, error as Error, { log: "error" });
    }
  }

  protected override _ownSource(): Data {
    return Object.fromEntries(Object.entries(this._source).filter(([key]) => !(key in this.collections)));
  }

  protected get _typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const field of ["items", "effects"]) this.collections[field]?.forEach((child) => child.prepareData());
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const field = EMBEDDED[this.documentName]?.[name] ?? name;
    return this.collections[field] ?? unmodelled(`${name} documents in a ${this.documentName}`);
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: string, data: Data[], operation?: Data): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], operation?: Data): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], operation?: Data): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  /** Resolves `undefined` if nothing changed, a hook cancelled it, or the result was invalid. */
  async update(changes: Data, operation?: Data): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, ...(this.pack && { pack: this.pack }) };
    return (await this.model.updateDocuments([{ ...changes, _id: this.id }], context))[0] as this | undefined;
  }

  async delete(operation?: Data): Promise<this | undefined> {
    return (await this.model.deleteDocuments([this.id], { ...operation, parent: this.parent }))[0] as this | undefined;
  }

  clone(changes: Data = {}, { save = false, keepId = false } = {}): Document | ReturnType<typeof Document.create> {
    const data = applyChanges(this.toObject(), checkKeys(expandObject(changes)));
    if (!keepId) data._id = null;
    const { parent } = this;
    return save ? this.model.create(data, { parent, keepId }) : new this.model(data, { parent });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) void app.render({ force });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }

  /** Core's last say on an update, after the `preUpdate` hook. */
  _finishUpdate(_changes: Data, _options: Data): void {}

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.user.id) void this.sheet?.render({ force: true });
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this._typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this._typeModel?._onDelete(options, userId);
  }

  /** Runs on each ancestor of documents that were written, nearest first. */
  _onDescendantWrite(): void {}
}
