import { art, entry, idOf, readSource } from "./sources.ts";

export const FACINGS = ["front", "right", "rear", "left"] as const;
export type Facing = (typeof FACINGS)[number];
export type Ruleset = "skirmish" | "heroic";

/** A vehicle says where each weapon is mounted. Anyone on foot only lists them. */
export type Loadout = Record<string, Mount> | string[];
type Mount = "turret" | Facing[];

interface Stats {
  skirmish: { range: number; shots: number; force: number; die?: number; sustained?: number; grievous?: boolean };
  heroic: { range: number; damage: number; kind: string; bonus?: number; bleeding?: boolean; draining?: boolean };
}

export interface Weapon<R extends Ruleset> {
  _id: string;
  name: string;
  type: `${R}Weapon`;
  img: string;
  system: Stats[R] & { notes: string; fieldOfFire: Record<Facing, boolean> };
}

export function byFacing<T>(valueOf: (facing: Facing) => T): Record<Facing, T> {
  return { front: valueOf("front"), right: valueOf("right"), rear: valueOf("rear"), left: valueOf("left") };
}

/** One ruleset's weapons: all of them for the compendium, or mounted on an actor. */
export function armoury<R extends Ruleset>(
  ruleset: R,
): { all: Weapon<R>[]; equip: (loadout?: Loadout) => Weapon<R>[] } {
  const sources = readSource<Record<string, { name: string; icon: string; notes: string }>>(`${ruleset}/weapons`);

  function weapon(key: string, mount: Mount): Weapon<R> {
    const { name, icon, ...stats } = entry(sources, key);
    const fieldOfFire = byFacing((facing) => mount === "turret" || mount.includes(facing));
    const system = { ...stats, fieldOfFire } as Weapon<R>["system"];
    return { _id: idOf(ruleset, key), name, type: `${ruleset}Weapon`, img: art(`icons/${icon}`), system };
  }

  function equip(loadout: Loadout = []): Weapon<R>[] {
    if (Array.isArray(loadout)) return loadout.map((key) => weapon(key, "turret"));
    return Object.entries(loadout).map(([key, mount]) => weapon(key, mount));
  }

  return { all: equip(Object.keys(sources)), equip };
}
