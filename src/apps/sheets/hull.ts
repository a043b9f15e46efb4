import { modelOf } from "../../data/actors/actor-model.ts";
import { t } from "../../platform/text.ts";
import { numberField, systemField, type Field } from "./controls.ts";
import { store, type Value } from "./editing.ts";

/** In grid spaces. */
const HULL_BOUNDS = { min: 0.5, max: 50, step: "any" } as const;

/** The stored token whose size is the vehicle's hull (B1): its own, or the prototype for an actor in the sidebar. */
export function hullToken(vehicle: Actor): { width: number; height: number; texture: { src?: string | null } } {
  return (vehicle.token?._source ?? vehicle._source.prototypeToken) as ReturnType<typeof hullToken>;
}

export function hullFields(vehicle: Actor): Field[] {
  const token = hullToken(vehicle);
  const size = (["width", "height"] as const).map((side) =>
    numberField(`hull.${side}`, t(`Sheet.Hull.${side}`), token[side], HULL_BOUNDS),
  );
  // Once it is a wreck, its Cover is set in the notice that says so.
  return game.user.isGM && !modelOf(vehicle)!.isWreck ? [...size, systemField(vehicle, "wreckCover")] : size;
}

/** Saves a control that is named `hull.<side>`, to the nearest half space. */
export function saveHull(vehicle: Actor, name: string, value: Value): Promise<unknown> {
  const size = { [name.split(".")[1]!]: Math.round(Number(value) * 2) / 2 };
  return vehicle.token ? store(vehicle.token, size) : store(vehicle, { prototypeToken: size });
}
