import { describe, expect, test } from "vitest";
import { arc, read, sample, TURRET } from "./support.ts";

const names = ({ actors }) => actors.map(({ name }) => name);
const seat = (number, role, exposure = "protected") => ({ id: `seat${number}`, role, exposure });

test("reads a Skirmish roster", async () => {
  const gun = (name, system) => ({
    name,
    type: "skirmishWeapon",
    system: { fieldOfFire: TURRET, die: 6, sustained: 0, grievous: false, ...system },
  });
  expect(await read(sample("skirmish"))).toEqual({
    problems: [],
    actors: [
      {
        name: "Jäger Assault Gun",
        type: "skirmishVehicle",
        system: { shield: 8, resolve: 2, hp: { value: 5, max: 5 }, aim: 3, move: 5 },
        prototypeToken: { width: 2, height: 4 },
        items: [
          gun("Long gun", { range: 40, shots: 2, force: 6, fieldOfFire: arc("front"), die: 10, grievous: true }),
          gun("Roof gun, twin", { range: 15, shots: 3, force: 0, sustained: 2 }),
        ],
      },
      {
        name: "Courier Bike",
        type: "skirmishVehicle",
        system: { shield: 2, resolve: 1, hp: { value: 1, max: 1 }, aim: 4, move: 14.5 },
        prototypeToken: { width: 1, height: 2 },
        items: [],
      },
      {
        name: "Sappers",
        type: "skirmishUnit",
        system: { resolve: 4, hp: { value: 6, max: 6 }, aim: 2, move: 4 },
        items: [gun("Satchel charge", { range: 3.5, shots: 1, force: 5 })],
      },
    ],
  });
});

test("reads a Heroic roster of vehicles and characters", async () => {
  const weapon = (name, system) => ({
    name,
    type: "heroicWeapon",
    system: { bleeding: false, draining: false, ...system },
  });
  expect(await read(sample("heroic"))).toEqual({
    problems: [],
    actors: [
      {
        name: "Rogue’s Coupé",
        type: "heroicVehicle",
        system: {
          handling: 5,
          speed: 7,
          structure: { value: 6, max: 6 },
          armor: 1,
          seats: [seat(1, "pilot"), seat(2, "passenger"), seat(3, "passenger")],
        },
        prototypeToken: { width: 2, height: 4 },
        items: [
          weapon("Harpoon", { damage: 4, kind: "shooting", bonus: -1, range: 12, bleeding: true }),
          weapon("Acid spray", { damage: 2, kind: "blasting", bonus: 1, range: 3, draining: true }),
        ],
      },
      {
        name: "Wheelman",
        type: "heroicCharacter",
        system: { prowess: 2, coordination: 6, strength: 3, willpower: 5, resistance: 1, drive: 2 },
        items: [weapon("Tyre iron", { damage: 3, kind: "bashing", bonus: 0, range: 1 })],
      },
    ],
  });
});

describe("an actor's type", () => {
  test.each([
    ["Name,Shield,HP\nA,0,2", [], "skirmishVehicle"],
    ["Name,Shield,HP\nA,,2", [], "skirmishUnit"],
    ["Name,Shield,HP\nA,-,2", [], "skirmishUnit"],
    ["Name,Shield,HP\nA,,2", ["skirmishVehicle"], "skirmishUnit"],
    ["Name,HP\nA,2", [], "skirmishUnit"],
    ["Name,HP\nA,2", ["skirmishVehicle"], "skirmishVehicle"],
    ["Name,HP\nA,2", ["heroicVehicle"], "skirmishUnit"],
    ["Name,Structure,Shield\nA,5,", [], "heroicVehicle"],
    ["Name,Speed\nA,5", [], "heroicVehicle"],
    ["Name,Prowess\nA,5", [], "heroicCharacter"],
    ["Name,Width\nA,2", ["heroicVehicle"], "heroicVehicle"],
    ["Name,Weapon,Damage\nA,Fist,2", ["heroicCharacter"], "heroicCharacter"],
    ["Name\nA", [], "skirmishUnit"],
  ])("%j beside %j is %s", async (text, known, type) => {
    expect(await read(text, { knownTypes: () => known })).toMatchObject({ actors: [{ type }], problems: [] });
  });
});

test("gives nothing for a column that is left out or a stat that is empty", async () => {
  expect((await read("Name,Shield,Aim,Weapon\nTank,5,,Gun")).actors).toEqual([
    {
      name: "Tank",
      type: "skirmishVehicle",
      system: { shield: 5 },
      items: [{ name: "Gun", type: "skirmishWeapon", system: {} }],
    },
  ]);
});

test("reads one table below another, and passes over captions and totals with a warning", async () => {
  const roster = await read("Name,Shield,HP\nTRANSPORTS\nTruck,3,2\nTotal,3,2\n\nName,Structure\nVan,5");
  expect(roster.actors).toMatchObject([{ name: "Truck" }, { name: "Van", type: "heroicVehicle" }]);
  expect(roster.problems).toMatchObject([
    { row: 2, warning: true },
    { row: 4, warning: true },
  ]);
});

test("gives a note on a row with no name to that row's weapon", async () => {
  const [actor] = (await read("Name,HP,Weapon,Notes\nSquad,3,Rifle,Veterans\n,,Mortar,Indirect")).actors;
  expect([actor.system.notes, ...actor.items.map(({ system }) => system.notes)]).toEqual([
    "Veterans",
    undefined,
    "Indirect",
  ]);
});

describe("problems", () => {
  test("give the spreadsheet's row, and leave out the whole actor but no other", async () => {
    const roster = await read('My army\n\nName,HP,Notes,Weapon,Shots\nA,2,"two\nlines",Gun,1\n\n,,,Flamer,D6\nB,3,,,');
    expect(names(roster)).toEqual(["B"]);
    expect(roster.problems).toEqual([
      { row: 6, column: "Shots", cell: "E6", actor: "A", message: "“D6” is a dice roll. Write a fixed number." },
    ]);
  });

  test.each([
    ["a stat on a row with no name", "Name,HP\nA,2\n,3", 3, "HP", /Is a name missing/],
    ["a weapon before any actor", "Name,Weapon\n,Gun", 2, "Name", /follows no actor/],
    ["a weapon's stat with no weapon", "Name,Weapon,Force\nA,,3", 2, "Force", /names no Weapon/],
    ["a stat of the other ruleset", "Name,Structure,Aim\nA,4,3", 2, "Aim", /Heroic vehicle, which has no Aim/],
    ["a vehicle with a character's stat", "Name,Structure,Prowess\nA,4,3", 2, "Prowess", /has no Prowess/],
    ["a column that appears twice", "Name,HP,Hit points\nA,2,3", 1, "HP", /Column B is HP too/],
    ["a decimal comma among commas", "Name,Move,HP\nA,12,5,3", 2, "D", /more cells than the header/],
    ["a letter that was lost", "Name,HP\nJ\ufffdger,3", 2, "Name", /was lost/],
  ])("%s", async (_, text, row, column, message) => {
    expect(await read(text)).toMatchObject({
      actors: [],
      problems: [{ row, column, message: expect.stringMatching(message) }],
    });
  });

  test("leave out both of two actors with one name", async () => {
    const roster = await read("Name,HP\nScout Car,2\nTank,4\nscout  car,3");
    expect(names(roster)).toEqual(["Tank"]);
    expect(roster.problems).toMatchObject([
      { row: 2, message: expect.stringContaining("Row 4") },
      { row: 4, message: expect.stringContaining("Row 2") },
    ]);
  });

  test("warn once of a column that is not read, and say so if it may be the Shield", async () => {
    const roster = await read("Name,Sheild,Resolve,Empty,\nA,5,3,,x\nB,6,3,,");
    expect(names(roster)).toEqual(["A", "B"]);
    expect(roster.problems).toMatchObject([
      { row: 1, column: "Sheild", warning: true, message: expect.stringContaining("no Shield column") },
      { row: 1, column: "E", warning: true },
    ]);
  });
});
