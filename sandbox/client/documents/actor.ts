import { applyChanges, asData, type Data } from "../../shared/data.ts";
import { createDialog } from "../apps/create-dialog.ts";
import { type DataField, SchemaField } from "../data/fields.ts";
import { configOf, game, generation } from "../state.ts";
import { expandObject } from "../utils.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document, OWNERSHIP } from "./document.ts";
import type { ActiveEffect } from "./effect.ts";
import type { User } from "./others.ts";
import type { Scene } from "./scene.ts";
import { Embedded, filed, flag, subtype, text } from "./schema.ts";
import { appearance, MYSTERY_MAN, type TokenDocument } from "./token.ts";

/** What actors and items share. */
class Thing extends Document {
  declare img: string;
  declare effects: DocumentCollection<ActiveEffect>;

  static createDialog(data?: Data, operation?: Data, options?: { types?: string[] }): Promise<unknown> {
    return createDialog(this.implementation, data, operation, options);
  }

  static getDefaultArtwork(_data: Data): { img: string; texture?: { src: string } } {
    return { img: MYSTERY_MAN, texture: { src: MYSTERY_MAN } };
  }

  static override cleanData(source: Data = {}): Data {
    return super.cleanData({ ...source, img: source.img ?? this.getDefaultArtwork(source).img });
  }

  getRollData(): Data {
    return this.system as Data;
  }
}

export class Item extends Thing {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Record<string, DataField> {
    return { ...filed(), ...subtype("Item"), img: text(), effects: new Embedded("ActiveEffect") };
  }

  static override getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  override _onDescendantWrite(): void {
    this.render();
  }
}

export class Actor extends Thing {
  static override documentName = "Actor";
  static DEFAULT_ICON = MYSTERY_MAN;
  declare items: DocumentCollection<Item>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...filed(),
      ...subtype("Actor"),
      img: text(),
      prototypeToken: new SchemaField({
        ...appearance(),
        randomImg: flag(),
        appendNumber: flag(),
        prependAdjective: flag(),
      }),
      items: new Embedded("Item"),
      effects: new Embedded("ActiveEffect"),
    };
  }

  static override cleanData(source: Data = {}): Data {
    const src = this.getDefaultArtwork(source).texture?.src;
    const token = applyChanges({ name: source.name, texture: { src } }, asData(source.prototypeToken));
    return super.cleanData({ ...source, prototypeToken: token });
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return Boolean(this.parent);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  override getUserLevel(user: User = game.user): number {
    return this.pack ? OWNERSHIP.OBSERVER : (this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (generation >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase = "initial"): void {
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = this.appliedEffects.flatMap((effect) => effect.changesIn(phase));
    for (const { key, apply } of changes.sort((a, b) => a.priority - b.priority)) {
      applyChanges(this.overrides, expandObject({ [key]: apply(this) }));
    }
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const { randomImg: _r, appendNumber: _a, prependAdjective: _p, ...token } = asData(this.toObject().prototypeToken);
    const source = applyChanges({ ...token, actorId: this.id }, expandObject(data));
    return new (configOf("Token").documentClass)(source, context) as TokenDocument;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    return (scenes ? [scenes].flat() : game.scenes.contents).flatMap(({ tokens }) =>
      tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked)),
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (asData(this.prototypeToken.texture).src !== MYSTERY_MAN) return;
    this.updateSource({ "prototypeToken.texture.src": this.img });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    this.#updateTokens();
    super._onUpdate(changes, options, userId);
  }

  override _onDescendantWrite(): void {
    this.reset();
    this.#updateTokens();
    this.render();
  }

  #updateTokens(): void {
    for (const token of this.getDependentTokens()) {
      if (!this.isToken) token.rebuildActor();
      token.object?.renderFlags.set({ refreshBars: true, refreshEffects: true });
    }
  }
}
