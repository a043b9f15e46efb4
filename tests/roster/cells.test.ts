import Papa from "papaparse";
import { expect, test } from "vitest";
import { arc, read, TURRET } from "./support.ts";

const HEROIC = ["Seats", "Crew", "Drive", "Kind", "Bonus"];

/** A roster of one armed actor with one more cell. */
function withCell(column, cell) {
  return read(
    Papa.unparse([
      ["Name", HEROIC.includes(column) ? "Armor" : "Resolve", "Weapon", column],
      ["A", column === "Drive" ? "" : 1, "Gun", cell],
    ]),
  );
}

test.each([
  ["Move", "12.5", { move: 12.5 }],
  ["Move", "12,5", { move: 12.5 }],
  ["Move", "0,125", { move: 0.125 }],
  ["Move", "1.1250", { move: 1.125 }],
  ["Move", ".5", { move: 0.5 }],
  ["Move", "12½”", { move: 12.5 }],
  ["Move", '6"', { move: 6 }],
  ["Move", "6''", { move: 6 }],
  ["Move", "6″", { move: 6 }],
  ["Move", "6 inches", { move: 6 }],
  ["Move", "1.25E+01", { move: 12.5 }],
  ["Aim", "\u00a04 ", { aim: 4 }],
  ["Move", "１２．５", { move: 12.5 }],
  ["Aim", "4,00", { aim: 4 }],
  ["Aim", "'4", { aim: 4 }],
  ["Aim", '="4"', { aim: 4 }],
  ["Aim", "0", { aim: 0 }],
  ["Aim", "1000", { aim: 1000 }],
  ["Crew", "none", { crewLevel: null }],
  ["Crew", "0", { crewLevel: 0 }],
  ["Seats", "0", { seats: [] }],
  [
    "Seats",
    "Driver; 2x exposed gunners",
    {
      seats: [
        { role: "pilot", exposure: "protected" },
        { role: "gunner", exposure: "exposed" },
        { role: "gunner", exposure: "exposed" },
      ],
    },
  ],
  ["Force", "+2", { force: 2 }],
  ["Bonus", "−1", { bonus: -1 }],
  ["Range", "", { range: null }],
  ["Range", "unlimited", { range: null }],
  ["Shots", "100", { shots: 100 }],
  ["Arc", "front, left & RIGHT", { fieldOfFire: arc("front", "left", "right") }],
  ["Arc", "Sides and back.", { fieldOfFire: arc("left", "right", "rear") }],
  ["Arc", "360°", { fieldOfFire: TURRET }],
  ["Arc", "All-round", { fieldOfFire: TURRET }],
  ["Traits", "grievous damage; sustained (3) / d12", { grievous: true, sustained: 3, die: 12 }],
  ["Traits", "Sustained 1 D8", { grievous: false, sustained: 1, die: 8 }],
  ["Traits", "—", { grievous: false, sustained: 0, die: 6 }],
  ["Kind", "SLASHING", { kind: "slashing" }],
])("%s %j is read", async (column, cell, stats) => {
  const { actors, problems } = await withCell(column, cell);
  expect(problems).toEqual([]);
  expect({ ...actors[0].system, ...actors[0].items[0].system }).toMatchObject(stats);
});

test.each([
  ["Move", "1.234", "could mean 1.234 or 1234"],
  ["Move", "1,234", "could mean 1.234 or 1234"],
  ["Aim", "1,000", "could mean 1 or 1000"],
  ["Aim", "3+", "roll to beat"],
  ["Aim", "2.5", "not a whole number"],
  ["Aim", '3"', "not a number"],
  ["Aim", "-1", "between 0 and 1000"],
  ["Aim", "1001", "between 0 and 1000"],
  ["Aim", "0x10", "more than one number"],
  ["Aim", "3*", "not a number"],
  ["Aim", "#REF!", "formula gives #REF!"],
  ["Aim", "#N/A", "formula gives #N/A"],
  ["HP", "0", "between 1 and 1000"],
  ["Drive", "4", "between 0 and 3"],
  ["Width", "0", "between 0.1 and 100"],
  ["Move", "30cm", "another unit"],
  ["Move", "6'", "another unit"],
  ["Move", "12-May", "is a date"],
  ["Move", "12.05.2026", "is a date"],
  ["Range", "6/12", "more than one number"],
  ["Range", '12"-36"', "more than one number"],
  ["Range", "-", "close combat or no limit"],
  ["Range", "Melee", "not a number"],
  ["Shots", "2D6", "dice roll"],
  ["Shots", "D3+1", "dice roll"],
  ["Shots", "0", "between 1 and 100"],
  ["Shots", "101", "between 1 and 100"],
  ["Seats", "101", "between 0 and 100"],
  ["Seats", "Pilot, 100 passengers", "at most 100 seats"],
  ["Seats", "Pilot, cook", "“cook” is not a seat"],
  ["Arc", "F/R", "not an arc"],
  ["Traits", "Sustained", "“Sustained” is not a trait"],
  ["Traits", "Sustained D3", "“Sustained” is not a trait"],
  ["Traits", "Sustained 1.5", "is not a trait"],
  ["Traits", "D8, D10", "“D10” is not a trait, or repeats one"],
  ["Traits", "2D6", "“2D6” is not a trait"],
  ["Traits", "D101", "between 2 and 100"],
  ["Traits", "Grievous, Bleeding", "“Bleeding” is not a trait"],
  ["Kind", "Fire", "not a kind of damage"],
])("%s %j is refused", async (column, cell, reason) => {
  expect(await withCell(column, cell)).toMatchObject({
    actors: [],
    problems: [{ row: 2, column, message: expect.stringContaining(reason) }],
  });
});
