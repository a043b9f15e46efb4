import { expect, test } from "vitest";
import { planImport } from "../../src/roster/plan.ts";
import { read, sample } from "./support.ts";

const plan = async (text, stored) => planImport((await read(text)).actors, stored);
const tank = (rest = {}) => ({
  id: "a",
  name: "Tank",
  type: "skirmishVehicle",
  system: { shield: 5, aim: 4, hp: { value: 1, max: 3 } },
  items: [],
  ...rest,
});
const gun = (id, name, force, importedAs?) => ({ id, name, type: "skirmishWeapon", system: { force }, importedAs });

test.each(["skirmish", "heroic"])("the %s sample changes nothing the second time", async (name) => {
  const { actors } = await read(sample(name));
  expect(planImport(actors, []).map(({ status }) => status)).toEqual(actors.map(() => "new"));
  expect(planImport(actors, actors).map(({ status }) => status)).toEqual(actors.map(() => "unchanged"));
});

test("an update writes only the given stats, and never a pool's value", async () => {
  const [step] = await plan("Name,Shield,HP\nTANK,5,4", [tank()]);
  expect(step.system).toEqual({ shield: 5, hp: { max: 4 } });
  expect(step.changes).toEqual([{ column: "HP", from: 3, to: 4 }]);
});

test.each([
  ["a renamed actor", [tank({ name: "Bertha", importedAs: "Tank" })], "updated", "a"],
  [
    "the original, not its copy",
    [tank({ id: "copy", name: "Tank (Copy)", importedAs: "Tank" }), tank()],
    "updated",
    "a",
  ],
  ["the imported one of two", [tank({ id: "own" }), tank({ importedAs: "Tank" })], "updated", "a"],
  ["neither of two alike", [tank(), tank({ id: "b" })], "clash", undefined],
  ["no actor of another type", [tank({ type: "skirmishUnit" })], "clash", undefined],
  ["nothing in the other ruleset", [tank({ type: "heroicVehicle" })], "new", undefined],
])("a name finds %s", async (_, stored, status, id) => {
  const [step] = await plan("Name,Shield\nTank,6", stored);
  expect([step.status, step.stored?.id]).toEqual([status, id]);
});

test("two rows never update one actor", async () => {
  const steps = await plan("Name,Shield\nTank,6\nBertha,7", [tank({ name: "Bertha", importedAs: "Tank" })]);
  expect(steps.map(({ status }) => status)).toEqual(["new", "updated"]);
});

test("weapons are paired by name and order; only imported ones are removed", async () => {
  const items = [
    gun("1", "Sponson", 2, "Sponson"),
    gun("2", "Sponson", 2, "Sponson"),
    gun("3", "Old Faithful", 5, "Cannon"),
    gun("4", "Flamer", 1, "Flamer"),
    gun("5", "Ram", 3),
  ];
  const [{ weapons }] = await plan("Name,Shield,Weapon,Force\nTank,5,Sponson,2\n,,Sponson,3\n,,Cannon,6\n,,Mortar,4", [
    tank({ items }),
  ]);
  expect(weapons).toMatchObject({
    update: [
      { id: "2", system: { force: 3 } },
      { id: "3", system: { force: 6 } },
    ],
    add: [{ name: "Mortar" }],
    remove: [{ id: "4" }],
  });
});

test.each(["Name,Shield\nTank,5", "Name,Shield,Weapon\nTank,5,Gun"])(
  "%j leaves a weapon's stats alone",
  async (text) => {
    const items = [{ ...gun("1", "Gun", 2, "Gun"), system: { range: 12, die: 8, grievous: true } }];
    expect((await plan(text, [tank({ items })]))[0].status).toBe("unchanged");
  },
);

test("seats are added under free ids, and never changed or removed", async () => {
  const seats = [
    { id: "seat3", role: "gunner", exposure: "exposed" },
    { id: "x", role: "pilot", exposure: "concealed" },
  ];
  const van = tank({ type: "heroicVehicle", system: { seats } });
  expect((await plan("Name,Seats\nTank,1", [van]))[0].status).toBe("unchanged");
  expect((await plan("Name,Seats\nTank,3", [van]))[0].system.seats).toEqual([
    ...seats,
    { id: "seat1", role: "passenger", exposure: "protected" },
  ]);
});
