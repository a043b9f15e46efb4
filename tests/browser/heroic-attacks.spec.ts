import {
  car,
  FAILURE,
  hero,
  MAJOR,
  MARGINAL,
  MASSIVE,
  MODERATE,
  openStreet,
  playAs,
  weapon,
} from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { actor, item, region, scene, token } from "./support/world.ts";

test("H2: the level of a weapon, a fist, and a mounted weapon with a gunner, a pilot or a crew", async ({ table }) => {
  const items = [weapon("Cannon", { bonus: 1 }), weapon("Saw", { kind: "slashing" })];
  const gm = await openStreet(table, {
    actors: [
      hero("Ace", { prowess: 2, coordination: 7 }),
      hero("Bo", { prowess: 8, coordination: 5, strength: 6 }),
      hero("Cy", { prowess: 1, coordination: 9 }),
      car("Van", { crewLevel: 4, aboard: { pilot: "Ace", gunner: "Bo" } }, { items }),
    ],
  });
  const contest = async (attacker, arm, options = {}) => {
    const { level, defence, source } = (await gm.attack(attacker, arm, "Cy", [-5], options)).story.contest;
    return [level, defence, source];
  };
  expect(await contest("Bo", "Gun", { modifier: -2 })).toEqual([3, 9, "coordination"]);
  expect(await contest("Bo", "Club")).toEqual([8, 1, "prowess"]);
  const punch = await gm.attack("Bo", "unarmed", "Cy", [-5]);
  expect(punch.story).toMatchObject({ contest: { level: 8 }, blow: { kind: "bashing", damage: 6 } });

  expect(await contest("Van", "Cannon")).toEqual([6, 9, "coordination"]);
  expect(await contest("Van", "Saw")).toEqual([8, 1, "prowess"]);
  await gm.edit("Bo", { stamina: { value: 0 } });
  expect(await contest("Van", "Cannon")).toEqual([8, 9, "coordination"]);
  await expect(contest("Bo", "Gun")).rejects.toThrow("An unconscious character cannot attack.");
  await gm.board(null, "Van", "pilot");
  expect(await contest("Van", "Cannon")).toEqual([5, 9, "coordination"]);
  await gm.edit("Van", { crewLevel: null });
  await expect(contest("Van", "Cannon")).rejects.toThrow("Nobody aboard is able to fire");
});

test("H4, H5, F14: what a vehicle defends with", async ({ table }) => {
  const cases = [
    [car("Nimble", { handling: 6, aboard: { pilot: "Ace" } }), 4, "pilot's Coordination"],
    [car("Barge", { handling: 2, aboard: { pilot: "Ace" } }), 2, "Handling"],
    [car("Crewed", { handling: 6 }), 3, "crew level"],
    [car("Parked", { crewLevel: null }), 0, "no driver"],
    [car("Adrift", { aboard: { pilot: "Sleeper" } }), 0, "pilot unconscious"],
    [car("Orphan", { handling: 6, aboard: { pilot: "Deleted" } }), 3, "crew level"],
  ];
  const cast = [hero("Cy"), hero("Ace", { coordination: 4, drive: 3 }), hero("Sleeper", { stamina: { value: 0 } })];
  const gm = await openStreet(table, { actors: [...cast, hero("Deleted"), ...cases.map(([vehicle]) => vehicle)] });
  await gm.page.evaluate(async () => void (await named("Deleted").delete()));
  for (const [{ name }, defence, source] of cases) {
    const { story, card } = await gm.attack("Cy", "Gun", name, [-5]);
    expect(story.contest.defence, name).toBe(defence);
    await expect(card).toContainText(source);
  }

  const sheet = await gm.openActor("Orphan");
  await sheet.getByRole("button", { name: /clear|leave|empty/i }).click();
  await expect.poll(() => gm.read("Orphan", "occupants.pilot")).toBe("");
});

test("H7 to H9: shots at passengers", async ({ table }) => {
  const aboard = { pilot: "Ace", gunner: "Bo", back: "Di", boot: "Ed" };
  const gm = await openStreet(table, {
    actors: [
      hero("Cy", {}, { items: [weapon("Gun", { damage: 8 })] }),
      hero("Ace"),
      hero("Bo", { coordination: 1 }),
      hero("Di", { coordination: 4, resistance: 1 }),
      hero("Ed"),
      car("Van", { aboard, armor: 4, armorLoss: 1 }, { items: [weapon("Cannon")] }),
    ],
  });
  const cases = [
    // The target, the dice, the GM's Armor switch; then the defence and the damage.
    ["Ace", MAJOR - 1, undefined, 3, 0],
    ["Ace", MAJOR, undefined, 3, 5],
    ["Ace", MAJOR, false, 3, 8],
    ["Bo", MAJOR, undefined, 3, 8],
    ["Bo", MAJOR, true, 3, 5],
    ["Di", MAJOR, undefined, 4, 0],
    ["Di", MAJOR + 1, undefined, 4, 4],
  ];
  for (const [name, outcome, armor, defence, damage] of cases) {
    const before = await gm.read(name, "stamina.value");
    const { story, reports } = await gm.attack("Cy", "Gun", name, [outcome, -5], { overrides: { armor } });
    expect([story.contest.defence, before - (await gm.read(name, "stamina.value"))], name).toEqual([defence, damage]);
    expect(reports).toHaveLength(1);
  }
  await expect(gm.lastCard).toContainText("Shooting 8 less the vehicle's Armor 3 and resistance 1 = 4");
  expect(await gm.read("Van", "structure.value")).toBe(5);

  await expect(gm.attack("Cy", "Gun", "Ed", [])).rejects.toThrow("A concealed passenger cannot be targeted.");
  await expect(gm.attack("Ed", "Gun", "Cy", [])).rejects.toThrow("cannot attack out of the vehicle");
  await expect(gm.attack("Van", "Cannon", "Ace", [])).rejects.toThrow("its own passengers");
  // Nothing stands between two who ride together.
  expect((await gm.attack("Ed", "Club", "Ace", [MODERATE])).story.result).toMatchObject({ hit: true, damage: 5 });

  const player = await playAs(await table.join("player"));
  await gm.page.evaluate(async () => void (await named("Cy").update({ ownership: { default: 3 } })));
  await table.settle();
  const { story } = await player.attack("Cy", "Gun", "Di", [MAJOR + 1, -5], { overrides: { armor: false } });
  expect(story.result.damage, "a player has no say in the Armor").toBe(4);
});

test("H6, H10 to H13: the card says why an effect test did or did not follow", async ({ table }) => {
  const items = [4, 5, 6, 20].map((damage) => weapon(`Gun ${damage}`, { damage }));
  const gm = await openStreet(table, { actors: [hero("Cy", {}, { items }), car("Van", { structure: 8 })] });
  const shoot = async (damage, outcome, calledShot, text) => {
    const { card, reports, id } = await gm.attack("Cy", `Gun ${damage}`, "Van", [outcome, -5], { calledShot });
    await expect(card).toContainText(text);
    if (reports[0].after.structure !== undefined) await gm.undo(id);
  };
  await shoot(6, MAJOR - 1, true, "a Called Shot takes a major or better");
  await shoot(20, MARGINAL, false, "Shooting 20, halved to 10, less Armor 5 = 5");
  await shoot(5, MAJOR, false, "Structure is not below 8");
  await shoot(5, MAJOR, true, /Stun test: Failure.*5 .* against 8/s);
  await shoot(4, MASSIVE, true, "the damage was below 0");
  await shoot(20, MASSIVE, false, "at Structure 0 it is nonfunctional");
  await shoot(6, MAJOR, false, /Stun test: Failure.*6 .* against 7/s);

  await gm.page.evaluate(() => game.settings.set("hull-down", "structureBeforeHit", true));
  await shoot(6, MAJOR, false, "Structure is not below 8");
  await shoot(6, MAJOR, true, /Stun test: Failure.*6 .* against 8/s);
});

test("H18 to H20: Bleeding and Draining, up to their caps", async ({ table }) => {
  const items = [weapon("Acid", { damage: 2, bleeding: true, draining: true })];
  const gm = await openStreet(table, { actors: [hero("Cy", {}, { items }), hero("Bo"), car("Van", { armor: 6 })] });
  await expect((await gm.attack("Cy", "Acid", "Van", [FAILURE])).card).not.toContainText("Bleeding");
  for (const [bleeding, draining] of [
    ["Speed −1 (1 of 2)", "Armor −1 (1 of 4)"],
    ["Speed −1 (2 of 2)", "Armor −1 (2 of 4)"],
    ["Speed falls no further (2 of 2)", "Armor −1 (3 of 4)"],
    ["Speed falls no further (2 of 2)", "Armor −1 (4 of 4)"],
    ["Speed falls no further (2 of 2)", "Armor falls no further (4 of 4)"],
  ]) {
    const { card } = await gm.attack("Cy", "Acid", "Van", [MODERATE]);
    await expect(card.locator(".hd-line")).toContainText([
      "Moderate hit",
      "No damage",
      "No effect",
      bleeding,
      draining,
    ]);
  }
  expect(await gm.read("Van", "state")).toMatchObject({ structure: 5, speedLoss: 2, armorLoss: 4 });
  await gm.repair("Van");
  expect(await gm.read("Van", "state")).toMatchObject({ speedLoss: 0, armorLoss: 0 });
  await expect((await gm.attack("Cy", "Acid", "Bo", [MODERATE])).card).toContainText(
    "Draining: its effect on a character",
  );
});

test("H25: each effect on a character, its badge and its Undo", async ({ table }) => {
  const gm = await openStreet(table, {
    actors: [hero("Cy"), hero("Bo"), hero("Di"), car("Van", { aboard: { back: "Di" } })],
  });
  for (const [arm, hit, effect, stamina, badges, canAct] of [
    ["Club", MAJOR, MARGINAL, 15, [], true],
    ["Club", MAJOR, MODERATE, 15, ["prone"], true],
    ["Club", MAJOR, MAJOR, 15, ["prone", "lostTurn"], false],
    ["Gun", MAJOR, MODERATE, 15, ["stunned"], false],
    ["Gun", MAJOR, MAJOR, 0, ["unconscious"], false],
    ["Gun", MASSIVE, MODERATE, 0, ["unconscious"], false],
    ["Gun", MASSIVE, MAJOR, 0, ["dying"], false],
  ]) {
    const { id } = await gm.attack("Cy", arm, "Bo", [hit, effect]);
    const now = () => Promise.all(["stamina.value", "badges", "canAct"].map((path) => gm.read("Bo", path)));
    expect(await now()).toEqual([stamina, badges, canAct]);
    await gm.undo(id);
    expect(await now()).toEqual([20, [], true]);
  }

  await gm.edit("Bo", { stamina: { value: 5 } });
  await expect((await gm.attack("Cy", "Gun", "Bo", [MODERATE])).card).toContainText("Stamina 0: unconscious.");

  const thrown = await gm.attack("Cy", "Club", "Di", [MAJOR, MAJOR]);
  await expect(thrown.card).toContainText(/Thrown clear.*Di leaves a seat/s);
  expect(await gm.aboard("Van")).toEqual([]);
  await gm.undo(thrown.id);
  expect(await gm.aboard("Van")).toEqual(["Di"]);
});

test("W7: a nonfunctional vehicle keeps its passengers, defends at 0, cannot act, and can be repaired", async ({
  table,
}) => {
  const van = car("Van", { aboard: { pilot: "Ace" } }, { items: [weapon("Cannon")] });
  const gm = await openStreet(table, { actors: [hero("Cy"), hero("Ace"), van] });
  await gm.attack("Cy", "Gun", "Van", [MAJOR, MAJOR]);
  expect([await gm.read("Van", "badges"), await gm.aboard("Van")]).toEqual([["nonfunctional"], ["Ace"]]);
  expect((await gm.attack("Cy", "Gun", "Van", [-5])).story.contest.defence).toBe(0);
  expect((await gm.attack("Cy", "Gun", "Ace", [MAJOR, -5])).story.result.hit).toBe(true);
  for (const arm of ["Cannon", "charge"])
    await expect(gm.attack("Van", arm, "Cy", [])).rejects.toThrow("nonfunctional");
  await gm.repair("Van");
  expect([await gm.read("Van", "badges"), await gm.read("Van", "defence.value")]).toEqual([[], 3]);
});

test("B7, B10, F1, F6, F8: a player's shot at one of three tokens", async ({ table }) => {
  const [van, cy] = [car("Van", { armor: 3 }), hero("Cy", {}, { owner: "player" })];
  const tank = actor("Tank", "skirmishVehicle", {}, { items: [item("Shell", "skirmishWeapon")] });
  const gunboat = car("Gunboat", {}, { owner: "player", items: [weapon("Bow gun", { fieldOfFire: { rear: false } })] });
  const tokens = [
    token(van, { name: "A", x: 400, y: 400 }),
    token(van, { name: "B", x: 1400, y: 400 }),
    token(van, { name: "C", x: 2400, y: 1600 }),
    token(cy, { x: 450, y: 900 }),
    token(tank, { x: 100, y: 1500 }),
    token(gunboat, { x: 2400, y: 400 }),
    token(van, { name: "North", x: 2400, y: 0 }),
  ];
  const regions = [region("Hedge", [1300, 300, 400, 500], [{ type: "hull-down.cover", system: { cover: 2 } }])];
  const gm = await openStreet(table, {
    actors: [van, cy, tank, gunboat],
    scenes: [scene("Street", { tokens, regions })],
  });
  const player = await playAs(await table.join("player", { canvas: true }));
  await table.join("player2");

  const before = table.writes.length;
  await player.attack("Cy", "Gun", "A", [MODERATE]);
  expect(table.writes.slice(before).map(({ user, action, type }) => `${user} ${action} ${type}`)).toEqual([
    expect.stringMatching(/^player0* create ChatMessage/),
    expect.stringMatching(/^gm0* update Actor/),
    expect.stringMatching(/^gm0* update ChatMessage/),
  ]);
  expect(await Promise.all(["A", "B", "C", "Van"].map((name) => gm.read(name, "structure.value")))).toEqual([
    3, 5, 5, 5,
  ]);

  const covered = await player.attack("Cy", "Gun", "B", [MODERATE]);
  expect(covered.story).toMatchObject({ contest: { defence: 5 }, result: { hit: false } });
  await expect(covered.card).toContainText("against 5 (Handling and Cover)");

  // At rotation 0 the nose points south.
  await player.attack("Gunboat", "Bow gun", "C", [FAILURE]);
  await expect(player.attack("Gunboat", "Bow gun", "North", [])).rejects.toThrow("Field of Fire");

  await expect(player.attack("Cy", "Gun", "Tank", [])).rejects.toThrow(
    "A Heroic weapon cannot attack a Skirmish target",
  );
  await expect(gm.attack("Tank", "Shell", "A", [])).rejects.toThrow("A Skirmish weapon cannot attack a Heroic target");
  const atTwo = () =>
    game.system.api.attack({ attacker: named("Cy"), weapon: "Gun", targets: [named("A"), named("B")] });
  await expect(player.page.evaluate(atTwo)).rejects.toThrow("A Heroic attack has one target.");
  expect(table.server.refusals).toEqual([]);
});
