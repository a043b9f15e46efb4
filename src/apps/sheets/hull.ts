import { modelOf } from "../../data/actors/actor-model.ts";
import { t } from "../../platform/text.ts";
import { HULL_SIZE } from "../../rules/index.ts";
import { numberField, systemField, type Field } from "./controls.ts";
import { saveChanges, type Value } from "./editing.ts";

/** The stored token whose size is the vehicle's hull (B1): its own, or the prototype for an actor in the sidebar. */
export function hullToken(vehicle: Actor): { width: number; height: number; texture: { src?: string | null } } {
  return (vehicle.token?._source ?? vehicle._source.prototypeToken) as ReturnType<typeof hullToken>;
}

export function hullFields(vehicle: Actor): Field[] {
  const token = hullToken(vehicle);
  const size = (["width", "height"] as const).map((side) =>
    numberField(`hull.${side}`, t(`Sheet.Hull.${side}`), token[side], { ...HULL_SIZE, step: "any" }),
  );
  // Once it is a wreck, its Cover is set in the notice that says so.
  return game.user.isGM && !modelOf(vehicle)!.isWreck ? [...size, systemField(vehicle, "wreckCover")] : size;
}

/** Saves a control that is named `hull.<side>`, to the nearest half space above 0. */
export function saveHull(vehicle: Actor, name: string, value: Value): Promise<unknown> {
  const size = { [name.split(".")[1]!]: Math.max(1, Math.round(Number(value) * 2)) / 2 };
  return vehicle.token ? saveChanges(vehicle.token, size) : saveChanges(vehicle, { prototypeToken: size });
}
