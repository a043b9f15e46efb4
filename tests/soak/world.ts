/** The soak's table: three teams on a field, and an arena from which destroyed vehicles leave and return. */
import { skirmish } from "../../src/rules/index.ts";
import { actor, id, item, scene, token, wall } from "../browser/support/world.ts";

export const FIELD = id("Field");
export const ARENA = id("Arena");
/** The Heroic lane is walled so closely that a driver who loses control always has something to hit. */
export const SCENERY = [
  [0, 1200, 3000, 1200],
  [0, 2000, 3000, 2000],
];

const hull = { width: 1, height: 2 };
const full = (value: number) => ({ value, max: value });

function tank(name: string, owner: string, actorLink = false) {
  const systems = Object.entries(skirmish.PRESET_PENALTIES).map(([id, penalties]) => ({ id, name: "", ...penalties }));
  const items = [
    item("Cannon", "skirmishWeapon", { shots: 2, force: 3, die: 8, sustained: 0, grievous: true }),
    item("Flamer", "skirmishWeapon", { shots: 4, force: 1, die: 6, sustained: 1, grievous: false }),
  ];
  const facings = Object.fromEntries(
    Object.entries(skirmish.DEFAULT_FACINGS).map(([side, system]) => [
      side,
      { system, shield: side === "rear" ? -1 : 0 },
    ]),
  );
  const system = { hp: full(6), shield: 4, resolve: 3, aim: 5, systems, facings };
  return actor(name, "skirmishVehicle", system, { owner, items, prototypeToken: { ...hull, actorLink } });
}

function squad(name: string, owner: string) {
  const items = [item("Rifles", "skirmishWeapon", { shots: 3, force: 3, die: 6, sustained: 1, grievous: false })];
  return actor(name, "skirmishUnit", { hp: full(6), resolve: 3, aim: 4 }, { owner, items });
}

const weapon = (name: string, damage: number, kind: string, traits = {}) =>
  item(name, "heroicWeapon", { damage, kind, bonus: 3, bleeding: false, draining: false, ...traits });

function car(name: string, owner: string, armor = 3) {
  const seats = [
    { id: "pilot", role: "pilot", exposure: "protected" },
    { id: "passenger", role: "passenger", exposure: "exposed" },
  ];
  const system = { handling: 4, speed: 7, structure: full(9), armor, crewLevel: 3, seats, occupants: {} };
  const items = [weapon("Laser", 5, "blasting", { draining: true })];
  return actor(name, "heroicVehicle", system, { owner, items, prototypeToken: hull });
}

function hero(name: string, owner: string) {
  const stats = { prowess: 3, coordination: 4, strength: 8, willpower: 8, resistance: 1, drive: 1 };
  const items = [weapon("Pistol", 5, "shooting", { bleeding: true })];
  return actor(name, "heroicCharacter", { ...stats, stamina: { value: 16 } }, { owner, items });
}

export function soakWorld() {
  const actors = [];
  const [field, arena] = [[], []];
  const place = (tokens, who, x: number, y: number, more = {}) => {
    if (!actors.includes(who)) actors.push(who);
    tokens.push(token(who, { x, y, ...more }));
  };
  for (const [index, team] of ["Red", "Blue", "Gold"].entries()) {
    const owner = ["player", "player2", "player3"][index];
    const x = 300 + 400 * index;
    const shared = tank(`${team} tank`, owner);
    place(field, shared, x, 100, { name: `${team} tank 1` });
    place(field, shared, x + 200, 400, { name: `${team} tank 2` });
    place(field, tank(`${team} ace`, owner, true), x, 700);
    place(field, squad(`${team} squad`, owner), x + 200, 1000);
    const occupants = { pilot: `Actor.${id(`${team} pilot`)}`, passenger: `Actor.${id(`${team} passenger`)}` };
    place(field, car(`${team} car`, owner), x, 1300, { delta: { system: { occupants } } });
    place(field, hero(`${team} pilot`, owner), x, 1300);
    place(field, hero(`${team} passenger`, owner), x, 1400);
    place(field, car(`${team} drone`, owner, 7), x + 200, 1700);
    const gladiator = tank(`${team} racer`, "player4");
    place(arena, gladiator, x, 200, { name: `${team} racer 1` });
    place(arena, gladiator, x, 700, { name: `${team} racer 2` });
  }
  return {
    actors,
    scenes: [
      scene("Field", { tokens: field, walls: SCENERY.map((c) => wall(c)) }),
      scene("Arena", { tokens: arena, flags: { "hull-down": { vehiclesReturn: true } } }),
    ],
  };
}
