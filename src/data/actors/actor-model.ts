import { systemPath } from "../../platform/text.ts";
import type { Pool, Ruleset } from "../../rules/index.ts";
import { bounded, list, text, type ListField, type TextField } from "../fields.ts";
import type { Receipt } from "../messages/receipt.ts";
import type { State } from "../state.ts";

/** A mark on a token. Each has a label under `HULLDOWN.Condition` and a badge in `assets/conditions`. */
export type Badge =
  | "defeated"
  | "unconscious"
  | "dying"
  | "prone"
  | "stunned"
  | "lostTurn"
  | "acted"
  | "nonfunctional"
  | "shaken"
  | "offCourse"
  | "outOfControl";

export type CommonSchema = { notes: TextField; receipts: ListField<Receipt> };

export function commonSchema(): CommonSchema {
  return { notes: text(), receipts: list<Receipt>() };
}

const DESTROYS = "hullDownDestroys";

/** The UUIDs of the vehicles that an update destroys, from its options. A batch of updates shares one set of those. */
export function destroyedBy(options: object): string[] {
  return (options as { [DESTROYS]?: string[] })[DESTROYS] ?? [];
}

/** The update option that marks a change to an actor that was out of the fight, and may be back in it. */
export const WAS_DOWN = "hullDownWasDown";

/** What a new actor of a type starts with. */
export interface Defaults {
  art: string;
  width: number;
  length: number;
  linked: boolean;
}

/** Stored data, or an update to it, as far as this class reads it. */
export type Stored = Record<string, unknown>;

/** What the attack pipeline, the battlefield and the sheets need of every actor, whatever its ruleset. */
export abstract class ActorModel<Schema extends CommonSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare receipts: Receipt[];

  abstract get ruleset(): Ruleset;
  abstract get isVehicle(): boolean;
  /** The field that damage comes off. */
  abstract get poolName(): "hp" | "structure" | "stamina";
  /** The stored values that play changes, and that Undo restores. */
  abstract get state(): State;
  abstract get badges(): Badge[];
  protected abstract get defaults(): Defaults;

  get pool(): Pool {
    return (this as unknown as Record<string, Pool>)[this.poolName]!;
  }

  /** How far the stored pool lies above a maximum that an Active Effect has lowered. */
  get surplus(): number {
    return Math.max(0, ((this._source as Stored)[this.poolName] as Pool).value - this.pool.max);
  }

  get isWreck(): boolean {
    return false;
  }

  /** Whether it is out of the fight, as a wreck or otherwise. */
  get isDown(): boolean {
    return this.pool.value === 0;
  }

  /** Added to the D6 for turn order (B11). */
  get initiative(): number {
    return 0;
  }

  /** The update to `system` that stores some of the state. */
  toUpdate(state: State): Stored {
    const { [this.poolName]: value, ...rest } = state;
    return value === undefined ? rest : { ...rest, [this.poolName]: { value } };
  }

  /** The pool's maximum, by stored data. */
  protected poolMax(stored: Stored): number {
    return (stored[this.poolName] as Pool).max;
  }

  /** Active Effects write whatever they are told to. This brings the named stats, and the pool, back within bounds. */
  protected boundStats(...stats: string[]): void {
    const values = this as unknown as Stored;
    for (const name of stats) values[name] = bounded(values[name]);
    this.pool.max = bounded(this.pool.max, { min: 1 });
    this.pool.value = bounded(((this._source as Stored)[this.poolName] as Pool).value, { max: this.pool.max });
  }

  protected override async _preCreate(given: unknown, options: never, user: User): Promise<boolean | void> {
    if ((await super._preCreate(given as never, options, user as never)) === false) return false;
    const data = foundry.utils.expandObject(given as object) as { img?: string };
    const { art, width, length, linked } = this.defaults;
    const img = data.img ?? systemPath(`assets/tokens/${art}.svg`);
    const prototypeToken = {
      width,
      height: length,
      actorLink: linked,
      lockRotation: !this.isVehicle,
      texture: { src: img },
      sight: { enabled: true },
      bar1: { attribute: this.poolName },
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    };
    const system = { [this.poolName]: { value: this.poolMax(this._source as Stored) } };
    // Only what the creator left out: an imported or duplicated actor keeps all that it came with.
    const missing = Object.entries(foundry.utils.flattenObject({ img, prototypeToken, system })).filter(
      ([path]) => foundry.utils.getProperty(data, path) === undefined,
    );
    this.parent.updateSource(foundry.utils.expandObject(Object.fromEntries(missing)));
  }

  protected override async _preUpdate(
    changes: { system?: Stored },
    options: never,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user as never)) === false) return false;
    if (!changes.system) return;
    if (this.isDown) Object.assign(options, { [WAS_DOWN]: true });
    this.#keepDamage(changes.system);
    this.completeUpdate?.(changes.system);
    if (!this.isWreck && this.wrecks(changes.system)) {
      Object.assign(options, { [DESTROYS]: [...destroyedBy(options), this.parent.uuid] });
    }
  }

  /** Whether an update to `system` leaves a wreck. */
  wrecks(_update: Stored): boolean {
    return false;
  }

  /** Adds whatever follows from an update to `system`, whoever makes it. */
  protected completeUpdate?(update: Stored): void;

  /** A change of maximum keeps the damage taken. It neither kills nor revives. */
  #keepDamage(update: Stored): void {
    const stored = this.toObject() as Stored;
    const { value } = stored[this.poolName] as Pool;
    const pool = update[this.poolName] as Partial<Pool> | undefined;
    if (value === 0 || (pool?.value ?? value) !== value) return;
    const growth = this.poolMax(foundry.utils.mergeObject(stored, update, { inplace: false })) - this.poolMax(stored);
    if (growth) update[this.poolName] = { ...pool, value: Math.max(1, value + growth) };
  }
}

export type AnyActorModel = ActorModel<CommonSchema>;

/** The model of one of this system's actors. A module's own subtype has none. */
export function modelOf(actor: Actor | null | undefined): AnyActorModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof ActorModel ? (system as AnyActorModel) : undefined;
}
