import type { SkirmishModel, SkirmishSchema } from "../../../data/actors/skirmish-model.ts";
import type { HandLocks } from "../../../data/messages/action.ts";
import { refTo } from "../../../data/ref.ts";
import { t } from "../../../platform/text.ts";
import { FACINGS, LIMITS } from "../../../rules/index.ts";
import { request } from "../../request.ts";
import type { Actions } from "../actor-actions.ts";
import type { HullDownActorSheet } from "../actor-sheet.ts";
import { choicesOf, numberField, type Field } from "../controls.ts";

type Entry = Omit<HandLocks, "kind" | "subject"> & { points: number };

function entryOf({ draft }: HullDownActorSheet): Entry {
  return {
    count: 1,
    criticals: 0,
    force: 3,
    facing: "front",
    die: 6,
    sustained: 0,
    grievous: false,
    points: 1,
    ...draft,
  };
}

/** The forms for locks rolled elsewhere (S3) and for Sustained Damage (S14). */
export function byHandView(sheet: HullDownActorSheet, isVehicle: boolean): { locks: Field[]; points: Field } {
  const entry = entryOf(sheet);
  const field = (key: keyof Entry, more: Partial<Field> = {}): Field =>
    numberField(`draft.${key}`, t(`Sheet.Hand.${key}`), entry[key] as number, more);
  const forVehicle = [
    field("die", { min: 2, max: LIMITS.die }),
    field("facing", { choices: choicesOf("Facing", FACINGS) }),
  ];
  return {
    locks: [
      field("count", { min: 1, max: LIMITS.shots }),
      field("criticals", { max: LIMITS.shots }),
      field("force"),
      field("sustained"),
      ...(isVehicle ? forVehicle : [field("grievous", { isFlag: true })]),
    ],
    points: field("points", { min: 1 }),
  };
}

export const SKIRMISH_ACTIONS: Actions<HullDownActorSheet> = {
  applyLocks() {
    const { points: _, ...locks } = entryOf(this);
    return request({ kind: "locks", subject: refTo(this.actor), ...locks });
  },

  sustain() {
    return request({ kind: "sustain", subject: refTo(this.actor), points: entryOf(this).points });
  },

  toggleActed() {
    return (this.actor.system as SkirmishModel<SkirmishSchema>).toggleActed();
  },
};
