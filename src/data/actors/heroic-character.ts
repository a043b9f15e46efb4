import { heroic, type HeroicCharacter, type Pool, type Ruleset } from "../../rules/index.ts";
import { Clock } from "../clock.ts";
import {
  bounded,
  flag,
  stat,
  text,
  type FlagField,
  type PoolField,
  type NumberField,
  type TextField,
} from "../fields.ts";
import { allActors } from "../ref.ts";
import type { State } from "../state.ts";
import { ActorModel, type Badge, type Defaults, type Stored } from "./actor-model.ts";
import { heroicSchema, type HeroicSchema } from "./heroic-model.ts";

type Schema = HeroicSchema & {
  prowess: NumberField;
  coordination: NumberField;
  strength: NumberField;
  willpower: NumberField;
  resistance: NumberField;
  drive: NumberField;
  /** The stored maximum is not read. It is there so that Foundry offers a bar, and for Active Effects to add to. */
  stamina: PoolField;
  prone: FlagField;
  dying: FlagField;
  /** The moments of the turns that these two cost. */
  stunned: TextField;
  lostTurn: TextField;
};

export class HeroicCharacterModel extends ActorModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Actor"];

  static override defineSchema(): Schema {
    return {
      ...heroicSchema(),
      prowess: stat(3),
      coordination: stat(3),
      strength: stat(3),
      willpower: stat(3),
      resistance: stat(0),
      drive: stat(0, { max: heroic.MAX_DRIVE }),
      stamina: new foundry.data.fields.SchemaField({ value: stat(6), max: stat(0) }),
      prone: flag(),
      dying: flag(),
      stunned: text(),
      lostTurn: text(),
    };
  }

  get ruleset(): Ruleset {
    return "heroic";
  }

  get isVehicle(): boolean {
    return false;
  }

  get poolName(): "stamina" {
    return "stamina";
  }

  protected get defaults(): Defaults {
    return { art: "character", width: 1, length: 1, linked: true };
  }

  get state(): State {
    const { prone, dying, stunned, lostTurn } = this._source;
    return { stamina: this.stamina.value, prone, dying, stunned, lostTurn };
  }

  /** The character as the rules take it. */
  get rules(): HeroicCharacter {
    return { stamina: this.stamina.value, strength: this.strength, resistance: this.resistance };
  }

  override get initiative(): number {
    return this.coordination;
  }

  /** A passenger who has no turn of their own goes by the vehicle's. */
  get clock(): Clock {
    const isCarrier = ({ system }: Actor): boolean =>
      Object.values((system as { occupants?: object }).occupants ?? {}).includes(this.parent.uuid);
    return new Clock([this.parent, ...allActors().filter(isCarrier)]);
  }

  /** Foundry's own Unconscious and Stunned statuses count as well, since a GM will reach for them. */
  get isConscious(): boolean {
    return !this.isDown && !this.parent.statuses.has("unconscious");
  }

  get canAct(): boolean {
    return this.isConscious && !this.parent.statuses.has("stun") && this.dazes.length === 0;
  }

  get badges(): Badge[] {
    if (this.isDown) return [this.dying ? "dying" : "unconscious"];
    return this.prone ? ["prone", ...this.dazes] : this.dazes;
  }

  /** What is costing the character their next turn. */
  get dazes(): Badge[] {
    return (["stunned", "lostTurn"] as const).filter((daze) => this[daze] && this.clock.isPending(this[daze]));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.stamina.max = 0;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.drive = bounded(this.drive, { max: heroic.MAX_DRIVE });
    this.stamina.max += bounded(this.strength) + bounded(this.willpower);
    this.boundStats("prowess", "coordination", "strength", "willpower", "resistance");
  }

  protected override poolMax(stored: Stored): number {
    return Number(stored.strength) + Number(stored.willpower);
  }

  protected override completeUpdate(update: Stored): void {
    const stamina = (update.stamina as Partial<Pool> | undefined)?.value ?? 0;
    if (stamina > 0) update.dying = false;
  }
}
