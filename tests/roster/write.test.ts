import fc from "fast-check";
import readExcelFile from "read-excel-file/universal";
import { expect, test } from "vitest";
import { rosterTemplate, writeRoster } from "../../src/roster/index.ts";
import { read, sample } from "./support.ts";

const FORMATS = ["csv", "xlsx"];
const AWKWARD = [
  "=1+1",
  "+1 Gun",
  "-Wing",
  "@home",
  "'=x",
  "''-",
  "'Ead",
  "-",
  "None",
  "Total",
  "'Grand total:",
  "#REF!",
  "007",
  "1,250",
  '12" "Gun"',
  "a;b|c",
  "<b>&amp;",
  "_x000A_",
  "戦車",
];
const unit = (name) => ({ name, type: "skirmishUnit", system: { aim: 3 }, items: [] });

const name = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ minLength: 1 }).map((text) => text.replace(/\s+/g, " ").trim() || "x"),
);
const stat = fc.nat(1000);
const distance = fc.nat(1_000_000).map((thousandths) => thousandths / 1000);
const pool = fc.integer({ min: 1, max: 1000 }).map((max) => ({ value: max, max }));
const size = fc.integer({ min: 1, max: 40 }).map((halves) => halves / 2);
const flag = fc.boolean();
const notes = fc.constantFrom(undefined, "=SUM(A1)", "- one\n- two");
const seats = fc
  .array(
    fc.record({
      role: fc.constantFrom("pilot", "gunner", "passenger"),
      exposure: fc.constantFrom("exposed", "protected", "concealed"),
    }),
    { maxLength: 6 },
  )
  .map((list) => list.map((seat, index) => ({ id: `seat${index + 1}`, ...seat })));
const mount = {
  range: fc.option(distance),
  fieldOfFire: fc.record({ front: flag, right: flag, rear: flag, left: flag }),
  notes,
};
const skirmishWeapon = {
  ...mount,
  shots: fc.integer({ min: 1, max: 100 }),
  force: stat,
  die: fc.integer({ min: 2, max: 100 }),
  sustained: stat,
  grievous: flag,
};
const heroicWeapon = {
  ...mount,
  damage: stat,
  kind: fc.constantFrom("bashing", "blasting", "slashing", "shooting"),
  bonus: fc.integer({ min: -9, max: 9 }),
  bleeding: flag,
  draining: flag,
};
const document = (type, system, rest = {}) =>
  fc.record({ name, type: fc.constant(type), system: fc.record(system), ...rest });
const actorOf = (type, system, weapon) =>
  document(
    type,
    { ...system, notes },
    { items: fc.array(weapon, { maxLength: 3 }), prototypeToken: fc.record({ width: size, height: size }) },
  );
const [gun, power] = [document("skirmishWeapon", skirmishWeapon), document("heroicWeapon", heroicWeapon)];
const model = { resolve: stat, hp: pool, aim: stat, move: distance };
const actor = fc.oneof(
  actorOf("skirmishVehicle", { shield: stat, ...model }, gun),
  actorOf("skirmishUnit", model, gun),
  actorOf(
    "heroicVehicle",
    { handling: stat, speed: stat, structure: pool, armor: stat, crewLevel: fc.option(stat), seats },
    power,
  ),
  actorOf(
    "heroicCharacter",
    { prowess: stat, coordination: stat, strength: stat, willpower: stat, resistance: stat, drive: fc.nat(3) },
    power,
  ),
);

test.each(FORMATS)("any army written as %s reads back the same", async (format) => {
  const army = fc.uniqueArray(actor, { minLength: 1, maxLength: 6, selector: ({ name }) => name.toLowerCase() });
  const property = fc.asyncProperty(army, async (actors) => {
    const skirmishFirst = actors.toSorted((a, b) => b.type[0].localeCompare(a.type[0]));
    expect(await read(await writeRoster(actors, format))).toEqual({ actors: skirmishFirst, problems: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each(FORMATS)("awkward names survive %s", async (format) => {
  const actors = AWKWARD.map(unit);
  expect((await read(await writeRoster(actors, format))).actors).toEqual(actors);
});

test("CSV has the layout that is read, with a BOM and line ends for Excel", async () => {
  const written = await writeRoster((await read(sample("skirmish"))).actors, "csv");
  const expected = sample("skirmish").replace("3.5,1,5,,", "3.5,1,5,Turret,").replaceAll("\n", "\r\n");
  expect(Buffer.from(written).toString()).toBe(`\ufeff${expected}`);
});

test("a name that looks like a formula stays text in a spreadsheet", async () => {
  const actors = ["=1+1", "+A", "-A", "@A"].map(unit);
  expect(Buffer.from(await writeRoster(actors, "csv")).toString()).toContain("\n'=1+1,3\r\n'+A,3\r\n'-A,3\r\n'@A,3");
  const [{ data }] = await readExcelFile(await writeRoster(actors, "xlsx"));
  expect(data).toEqual([
    ["Name", "Aim"],
    ["=1+1", 3],
    ["+A", 3],
    ["-A", 3],
    ["@A", 3],
  ]);
});

test.each(FORMATS)("the %s templates show every type of actor, and have no problems", async (format) => {
  const rosters = await Promise.all(
    ["skirmish", "heroic"].map(async (ruleset) => read(await rosterTemplate(ruleset, format))),
  );
  expect(rosters).toMatchObject([
    { actors: [{ type: "skirmishVehicle" }, { type: "skirmishUnit" }], problems: [] },
    { actors: [{ type: "heroicVehicle" }, { type: "heroicCharacter" }], problems: [] },
  ]);
});
