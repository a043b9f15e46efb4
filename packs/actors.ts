import { art, idOf } from "./sources.ts";
import type { Loadout, Ruleset, Weapon } from "./weapons.ts";

/** Foundry's token dispositions. */
export const SIDES = { hostile: -1, neutral: 0, friendly: 1 };
export type Side = keyof typeof SIDES;

/** Foundry's token display modes. */
const ON_HOVER = 30;
const ALWAYS = 50;

const TYPES = {
  skirmishVehicle: { bar: "hp", linked: false },
  skirmishUnit: { bar: "hp", linked: false },
  heroicVehicle: { bar: "structure", linked: false },
  heroicCharacter: { bar: "stamina", linked: true },
};

export interface ActorSource<Stats> {
  name: string;
  notes: string;
  stats: Stats;
  side?: Side;
  /** Vehicles only: across, then nose to tail, in grid spaces. */
  hull?: [number, number];
  weapons?: Loadout;
}

export interface PackActor<System = object, R extends Ruleset = Ruleset> {
  _id: string;
  name: string;
  type: keyof typeof TYPES;
  img: string;
  system: System & { notes: string };
  items: Weapon<R>[];
  prototypeToken: { width: number; height: number; disposition: number; actorLink: boolean; [field: string]: unknown };
}

/** An actor whose token is ready to drop. Its key names its art. */
export function actor<System extends object, R extends Ruleset>(
  key: string,
  { name, notes, hull, side = "neutral" }: ActorSource<unknown>,
  { type, system, items }: { type: PackActor["type"]; system: System; items: Weapon<R>[] },
): PackActor<System, R> {
  const img = art(`tokens/${key}`);
  const [width, height] = hull ?? [1, 1];
  const prototypeToken = {
    name,
    width,
    height,
    texture: { src: img },
    lockRotation: !hull,
    actorLink: TYPES[type].linked,
    disposition: SIDES[side],
    displayName: ON_HOVER,
    displayBars: ALWAYS,
    bar1: { attribute: TYPES[type].bar },
    sight: { enabled: true },
  };
  return { _id: idOf(key), name, type, img, system: { ...system, notes }, items, prototypeToken };
}

export function full(max: number): { value: number; max: number } {
  return { value: max, max };
}
