import type { Seat } from "../rules/index.ts";
import { NOTES, SIZE_FIELDS, STAT_FIELDS } from "./layout/actor-fields.ts";
import type { Column } from "./layout/columns.ts";
import type { Field } from "./layout/field.ts";
import { seatId } from "./layout/seats.ts";
import { WEAPON_FIELDS } from "./layout/weapon-fields.ts";
import { Namesakes, type Stored, type StoredActor, type StoredWeapon } from "./namesakes.ts";
import { nameKey, rulesetOfType, type ActorStats, type RosterActor, type RosterWeapon } from "./roster.ts";

export interface Change {
  weapon?: string;
  column: Column;
  from: string | number;
  to: string | number;
}

export interface Update {
  status: "updated" | "unchanged";
  actor: RosterActor;
  stored: StoredActor;
  /** The actor's own stats to write. A pool has only its maximum, so that the damage taken stays. */
  system: Omit<ActorStats, "hp" | "structure"> & { hp?: { max: number }; structure?: { max: number } };
  /** How the stats of the actor and its weapons differ. */
  changes: Change[];
  weapons: { add: RosterWeapon[]; update: (RosterWeapon & Stored)[]; remove: StoredWeapon[] };
}

/** What importing one actor will do. One that clashes is left out: it is not clear which actor it should update. */
export type Step =
  { status: "new"; actor: RosterActor } | { status: "clash"; actor: RosterActor; stored: StoredActor[] } | Update;

/** Compares a roster with the actors that exist. It changes nothing. */
export function planImport(actors: RosterActor[], stored: StoredActor[]): Step[] {
  const namesakes = new Namesakes(stored, actors);
  return actors.map((actor) => {
    const found = namesakes.of(actor);
    if (found.length === 0) return { status: "new", actor };
    const isClear = found.length === 1 && found[0]!.type === actor.type;
    return isClear ? planUpdate(actor, found[0]!) : { status: "clash", actor, stored: found };
  });
}

function planUpdate(actor: RosterActor, stored: StoredActor): Update {
  const { hp, structure, seats, ...rest } = actor.system;
  const had = stored.system.seats ?? [];
  const stats = { ...rest, ...(seats && seats.length > had.length && { seats: withMoreSeats(had, seats) }) };
  const changes = [
    ...differences([...STAT_FIELDS[actor.type], NOTES], stored.system, {
      ...stats,
      ...(hp && { hp }),
      ...(structure && { structure }),
    }),
    ...differences(SIZE_FIELDS, stored.prototypeToken ?? {}, actor.prototypeToken ?? {}),
  ];
  const weapons = planWeapons(actor, stored, changes);
  const system = {
    ...stats,
    ...(hp && { hp: { max: hp.max } }),
    ...(structure && { structure: { max: structure.max } }),
  };
  const isChanged = changes.length + weapons.add.length + weapons.remove.length > 0;
  return { status: isChanged ? "updated" : "unchanged", actor, stored, system, changes, weapons };
}

/** Weapons that share a name are paired in order. Each difference is added to `changes`. */
function planWeapons(actor: RosterActor, stored: StoredActor, changes: Change[]): Update["weapons"] {
  const unpaired = [...stored.items];
  const take = (name: string, key: "name" | "importedAs"): StoredWeapon | undefined => {
    const index = unpaired.findIndex((item) => nameKey(item[key] ?? "") === nameKey(name));
    return index < 0 ? undefined : unpaired.splice(index, 1)[0];
  };
  const imported = actor.items.map(({ name }) => take(name, "importedAs"));

  const weapons: Update["weapons"] = { add: [], update: [], remove: [] };
  for (const [index, weapon] of actor.items.entries()) {
    const pair = imported[index] ?? take(weapon.name, "name");
    const own = pair ? differences(WEAPON_FIELDS[rulesetOfType(actor.type)], pair.system, weapon.system) : [];
    if (!pair) weapons.add.push(weapon);
    else if (own.length > 0) weapons.update.push({ ...weapon, id: pair.id });
    changes.push(...own.map((change) => ({ ...change, weapon: weapon.name })));
  }
  // A roster that lists no weapon for the actor is saying nothing about its weapons.
  if (actor.items.length > 0) weapons.remove = unpaired.filter(({ importedAs }) => importedAs !== undefined);
  return weapons;
}

/** Seats are only ever added: the GM may have arranged those that exist, and somebody may sit in them. */
function withMoreSeats(had: Seat[], wanted: Seat[]): Seat[] {
  const taken = new Set(had.map(({ id }) => id));
  const free = wanted.map((_, index) => seatId(index + 1)).filter((id) => !taken.has(id));
  return [...had, ...wanted.slice(had.length).map((seat, index) => ({ ...seat, id: free[index]! }))];
}

function differences<Stats>(fields: Field<Stats>[], stored: Stats, given: Stats): Change[] {
  return fields.flatMap((field) => {
    const [from = "", to] = [field.write(stored), field.write(given)];
    return to === undefined || to === from ? [] : { column: field.column, from, to };
  });
}
