import {
  heroic,
  type CorrectionKind,
  type Defence,
  type Driving,
  type HeroicVehicle,
  type Pool,
  type Ruleset,
  type Seat,
} from "../../rules/index.ts";
import { Clock, type Moment } from "../clock.ts";
import { bounded, choice, flag, list, optional, pool, stat, text } from "../fields.ts";
import type { FlagField, ListField, NumberField, OptionalNumberField, PoolField, TextField } from "../fields.ts";
import type { State } from "../state.ts";
import { actorAt } from "../ref.ts";
import { ActorModel, type Badge, type Defaults, type Stored } from "./actor-model.ts";
import { HeroicCharacterModel } from "./heroic-character.ts";
import { heroicSchema, type HeroicSchema } from "./heroic-model.ts";

export interface Passenger {
  seat: Seat;
  character: HeroicCharacterModel;
}

/** What a driver owes for being knocked off course (H14), and when. */
export interface Correction {
  kind: CorrectionKind;
  difficulty: number;
  due: Moment;
  /** The request that caused it. */
  cause: string;
}

/** A user's own permission level, kept while a seat lends them a higher one. */
export interface Loan {
  user: string;
  /** Null for a user who had the default, or on an unlinked token, what the sidebar's vehicle gave them. */
  level: number | null;
  lent: number;
}

type Schema = HeroicSchema & {
  handling: NumberField;
  speed: NumberField;
  structure: PoolField;
  armor: NumberField;
  speedLoss: NumberField;
  armorLoss: NumberField;
  /** Stands in for a pilot's Coordination while that seat is empty (H5). Empty means that nobody drives. */
  crewLevel: OptionalNumberField;
  seats: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<{
      id: TextField;
      role: TextField<Seat["role"]>;
      exposure: TextField<Seat["exposure"]>;
    }>
  >;
  /** The UUID of the actor in each seat, by seat id; "" for none. */
  occupants: foundry.data.fields.TypedObjectField<TextField>;
  loans: ListField<Loan>;
  wrecked: FlagField;
  wreckCover: OptionalNumberField;
  /** The round, outside a tracked combat (H16). */
  round: NumberField;
  /** The rounds in which Handling is 1 lower. */
  shaken: foundry.data.fields.ArrayField<TextField>;
  corrections: ListField<Correction>;
  /** The driver has failed, and the GM has yet to say what the vehicle hits. */
  outOfControl: FlagField;
};

export class HeroicVehicleModel extends ActorModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Actor"];

  static override defineSchema(): Schema {
    const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;
    const seat = new SchemaField({
      id: text(),
      role: choice(heroic.ROLES, "passenger"),
      exposure: choice(heroic.EXPOSURES, "protected"),
    });
    const twoSeats = (): Seat[] =>
      (["pilot", "passenger"] as const).map((role) => ({ id: role, role, exposure: "protected" }));
    return {
      ...heroicSchema(),
      handling: stat(4),
      speed: stat(4),
      structure: pool(7),
      armor: stat(2),
      speedLoss: stat(0, { max: heroic.BLEEDING_CAP }),
      armorLoss: stat(0, { max: heroic.DRAINING_CAP }),
      crewLevel: optional(3),
      seats: new ArrayField(seat, { initial: twoSeats }) as never,
      occupants: new TypedObjectField(text()),
      loans: list<Loan>(),
      wrecked: flag(),
      wreckCover: optional(null),
      round: stat(0, { max: Number.MAX_SAFE_INTEGER }),
      shaken: new ArrayField(text()),
      corrections: list<Correction>(),
      outOfControl: flag(),
    };
  }

  get ruleset(): Ruleset {
    return "heroic";
  }

  get isVehicle(): boolean {
    return true;
  }

  get poolName(): "structure" {
    return "structure";
  }

  protected get defaults(): Defaults {
    return { art: "car", width: 1, length: 2, linked: false };
  }

  override get isWreck(): boolean {
    return this.isDown && this.wrecked;
  }

  get state(): State {
    const { speedLoss, armorLoss, wrecked, shaken, corrections, outOfControl } = this._source;
    const occupants = Object.fromEntries(this.seats.map(({ id }) => [id, this.occupants[id] ?? ""]));
    const structure = this.structure.value;
    return { structure, speedLoss, armorLoss, wrecked, shaken, corrections, outOfControl, occupants };
  }

  /** The vehicle as the rules take it. */
  get rules(): HeroicVehicle {
    const { speedLoss, armorLoss } = this._source;
    const { speed, armor } = this;
    return { handling: this.currentHandling, speed, structure: this.structure.value, armor, speedLoss, armorLoss };
  }

  /** Everybody aboard, the pilot included. A seat whose occupant has been deleted counts as empty. */
  get passengers(): Passenger[] {
    return this.seats.flatMap((seat) => {
      const character: unknown = actorAt(this.occupants[seat.id] ?? "")?.system;
      return character instanceof HeroicCharacterModel ? [{ seat, character }] : [];
    });
  }

  get pilot(): HeroicCharacterModel | undefined {
    return this.passengers.find(({ seat }) => seat.role === "pilot")?.character;
  }

  get clock(): Clock {
    const { pilot, parent } = this;
    return new Clock(pilot ? [pilot.parent, parent] : [parent], this.round);
  }

  override get initiative(): number {
    return this.pilot?.coordination ?? this.crewLevel ?? 0;
  }

  get isShaken(): boolean {
    return this.shaken.length > 0 && this.shaken.includes(this.clock.now);
  }

  get currentHandling(): number {
    return heroic.currentHandling(this.handling, this.isShaken);
  }

  /** Who is at the controls, as the rules for defence and Handling Tests take it. */
  get controls(): Driving {
    const { pilot, crewLevel } = this;
    return {
      handling: this.currentHandling,
      pilot: pilot ? { coordination: pilot.coordination, drive: pilot.drive, conscious: pilot.isConscious } : null,
      crewLevel,
      functional: !this.isDown,
    };
  }

  get defence(): Defence {
    return heroic.vehicleDefence(this.controls);
  }

  get hasAbleDriver(): boolean {
    return this.pilot?.canAct ?? this.crewLevel !== null;
  }

  /** The corrections that the driver must answer for now. A test to be made at once comes before the others. */
  get owed(): Correction[] {
    if (this.corrections.length === 0) return [];
    const atOnce = this.corrections.find(({ kind }) => kind === "testNow");
    const { clock } = this;
    return atOnce ? [atOnce] : this.corrections.filter(({ due }) => clock.timing(due) !== "early");
  }

  get badges(): Badge[] {
    if (this.isWreck) return [];
    const marks = {
      nonfunctional: this.isDown,
      shaken: this.isShaken,
      offCourse: this.corrections.length > 0,
      outOfControl: this.outOfControl,
    };
    return (Object.keys(marks) as (keyof typeof marks)[]).filter((badge) => marks[badge]);
  }

  /** The state of this vehicle once it is destroyed. */
  get wreckState(): State {
    const occupants = Object.fromEntries(this.seats.map(({ id }) => [id, ""]));
    return { structure: 0, wrecked: true, occupants, corrections: [], outOfControl: false };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.boundStats("handling", "speed", "armor");
    if (this.crewLevel !== null) this.crewLevel = bounded(this.crewLevel);
  }

  override wrecks(update: Stored): boolean {
    return update.wrecked === true;
  }

  protected override completeUpdate(update: Stored): void {
    const structure = (update.structure as Partial<Pool> | undefined)?.value;
    if (this.wrecks(update) && !this.isWreck) foundry.utils.mergeObject(update, this.toUpdate(this.wreckState));
    else if (Number(structure) > 0) update.wrecked = false;
    else if (structure === 0) update.corrections = [];
  }
}
