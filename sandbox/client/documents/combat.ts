import type { DataField } from "../data/fields.ts";
import { Roll } from "../dice.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, configOf, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document, OWNERSHIP } from "./document.ts";
import type { User } from "./others.ts";
import type { Scene } from "./scene.ts";
import { anything, Embedded, flag, Foreign, id, number, stamped, subtype, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Record<string, DataField> {
    const links = { actorId: id(), tokenId: id(), sceneId: id(), group: id() };
    const state = { initiative: anything(), hidden: flag(), defeated: flag() };
    return { ...stamped(), ...subtype("Combatant", "base"), ...links, ...state, name: text(), img: anything() };
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];

  static override defineSchema(): Record<string, DataField> {
    return {
      ...stamped(),
      ...subtype("Combat", "base"),
      scene: new Foreign("Scene"),
      combatants: new Embedded("Combatant"),
      active: flag(),
      round: number(0, { min: 0, integer: true }),
      turn: anything(),
      sort: number(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turns[this.turn ?? -1];
  }

  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", "combatTrackerConfig") as { skipDefeated: boolean };
  }

  override prepareDerivedData(): void {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    const rolled: [Combatant, Roll][] = [];
    for (const combatant of this.combatants.filter((one) => ids.includes(one.id) && one.isOwner)) {
      rolled.push([combatant, await combatant.getInitiativeRoll().evaluate()]);
    }
    await this.updateEmbeddedDocuments(
      "Combatant",
      rolled.map(([{ id: _id }, { total }]) => ({ _id, initiative: total })),
    );
    const messages = rolled.map(([{ name: alias }, roll]) => ({
      speaker: { alias },
      flavor: "Rolls for Initiative",
      rolls: [roll],
    }));
    await configOf("ChatMessage").documentClass.createDocuments(messages);
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.turns.filter(({ initiative }) => initiative === null).map((one) => one.id));
  }

  startCombat(): Promise<this> {
    return this.#go("combatStart", 1, 0, 1);
  }

  nextTurn(): Promise<this> {
    const turn = this.#firstActing((this.turn ?? -1) + 1);
    return turn < 0 || !this.started ? this.nextRound() : this.#go("combatTurn", this.round, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.#go("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.#go("combatRound", this.round + 1, Math.max(this.#firstActing(0), 0), 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return this.#go("combatRound", round, round ? Math.max(this.turns.length - 1, 0) : null, -1);
  }

  #firstActing(from: number): number {
    return this.turns.findIndex((one, index) => index >= from && !(this.settings.skipDefeated && one.isDefeated));
  }

  async #go(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  override _onDescendantWrite(): void {
    this.reset();
  }
}
