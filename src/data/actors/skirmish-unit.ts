import type { SkirmishUnit } from "../../rules/index.ts";
import { stat, type NumberField } from "../fields.ts";
import type { State } from "../state.ts";
import type { Defaults } from "./actor-model.ts";
import { SkirmishModel, skirmishSchema, type SkirmishSchema } from "./skirmish-model.ts";

type Schema = SkirmishSchema & { sustainedPool: NumberField };

export class SkirmishUnitModel extends SkirmishModel<Schema> {
  static override LOCALIZATION_PREFIXES = ["HULLDOWN.Actor"];

  static override defineSchema(): Schema {
    return { ...skirmishSchema(), sustainedPool: stat(0) };
  }

  get isVehicle(): boolean {
    return false;
  }

  protected get defaults(): Defaults {
    return { art: "unit", width: 1, length: 1, linked: false };
  }

  get state(): State {
    return { hp: this.hp.value, sustainedPool: this._source.sustainedPool };
  }

  /** The unit as the rules take it. */
  get rules(): SkirmishUnit {
    return { resolve: this.resolve, hp: this.hp.value, sustainedPool: this._source.sustainedPool };
  }

  get current(): { aim: number; move: number; resolve: number } {
    return { aim: this.aim, move: this.move, resolve: this.resolve };
  }
}
