/** What the replay knows of an actor: its stats, which never change, and the values that play changes. */

export interface Piece {
  name: string;
  type: string;
  stats;
  weapons: Record<string, object>;
  values;
}

/** The values in stored `system` data, in the form that the replay keeps them. */
export function valuesIn(type: string, system) {
  if (type === "skirmishUnit") return { pool: system.hp.value, sustainedPool: system.sustainedPool ?? 0 };
  if (type === "skirmishVehicle") {
    const conditions = system.systems.map(({ id }) => [id, system.conditions?.[id] ?? "undamaged"]);
    return { pool: system.hp.value, shieldLoss: system.shieldLoss ?? 0, conditions: Object.fromEntries(conditions) };
  }
  if (type === "heroicCharacter") {
    const marks = ["prone", "dying", "stunned", "lostTurn"].map((mark) => [mark, Boolean(system[mark])]);
    return { pool: system.stamina.value, ...Object.fromEntries(marks) };
  }
  return {
    pool: system.structure.value,
    speedLoss: system.speedLoss ?? 0,
    armorLoss: system.armorLoss ?? 0,
    wrecked: system.wrecked ?? false,
    shaken: system.shaken?.length > 0,
    corrections: (system.corrections ?? []).map(({ kind, difficulty }) => ({ kind, difficulty })),
    outOfControl: system.outOfControl ?? false,
    occupants: Object.fromEntries(system.seats.map(({ id }) => [id, system.occupants[id] ?? ""])),
  };
}

export function pieceFrom({ name, type, system, items }): Piece {
  const weapons = Object.fromEntries(items.map(({ _id, system }) => [_id, system]));
  return { name, type, stats: system, weapons, values: valuesIn(type, system) };
}

export const isWreck = ({ type, values }: Piece) => (type === "skirmishVehicle" ? values.pool === 0 : !!values.wrecked);

/** The table as one request finds it. Its pieces are copies, for the request to change. */
export interface Board {
  /** The piece that a token's or an actor's UUID names, unless that has been deleted. */
  at(uuid: string): Piece | undefined;
  pieces: Piece[];
}

/** Thrown for a request that the rules do not allow, with the reason that its card should give. */
export class Refused extends Error {}

export function refuse(reason: string): never {
  throw new Refused(reason);
}
