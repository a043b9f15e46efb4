import { car, FAILURE, hero, openStreet, playAs, weapon } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { actor, id, scene, token } from "./support/world.ts";

const pose = ({ x, y, rotation, elevation, width }) => ({ x, y, rotation, elevation, width });
const carrierOf = (user, name) => user.page.evaluate((who) => named(who).flags["hull-down"]?.ride?.vehicle, name);

/** Three players' characters stand beside the GM's Van. */
function street(van = {}) {
  const cast = ["Ace", "Bo", "Di"].map((name, place) =>
    hero(name, {}, { owner: ["player", "player2", "player3"][place] }),
  );
  const vehicles = [car("Van", {}, { items: [weapon("Cannon")], ...van }), car("Cab")];
  const tokens = [
    ...cast.map((each, place) => token(each, { x: 900, y: 500 + place * 100 })),
    token(vehicles[0], { x: 1000, y: 500 }),
    token(vehicles[1], { x: 2000, y: 500 }),
  ];
  return { actors: [...cast, ...vehicles], scenes: [scene("Road", { tokens })] };
}

test("F9, F16: passengers ride along as the vehicle moves, climbs and turns", async ({ table }) => {
  const gm = await openStreet(table, street(), { canvas: true });
  await gm.board("Ace", "Van", "pilot");
  await gm.board("Bo", "Van", "back");
  const riders = async () => [pose(await gm.tokenData("Ace")), pose(await gm.tokenData("Bo"))];
  const start = await riders();

  await gm.drag("Van", { x: 1200, y: 100 });
  await gm.editToken("Van", { elevation: 4 });
  expect((await gm.tokenData("Van")).rotation).toBe(0);
  const moved = start.map((rider) => ({ ...rider, x: rider.x + 200, y: rider.y - 400, elevation: 4 }));
  expect(await riders()).toEqual(moved);

  await gm.page.evaluate(async () => {
    for (let turn = 1; turn <= 24; turn++) {
      await named("Van").update({ rotation: (turn * 15) % 360 });
      while (named("Ace")._source.rotation !== (turn * 15) % 360) await new Promise((done) => setTimeout(done, 5));
      if (turn === 12) globalThis.reversed = named("Ace").toObject();
    }
  });
  expect(await riders()).toEqual(moved);
  // Half a turn mirrors a seat through the hull's centre, which is at 1300, 250.
  expect(await gm.page.evaluate(() => reversed.x + 25)).toBeCloseTo(2600 - (moved[0].x + 25), -0.5);
  expect(await gm.page.evaluate(() => reversed.y + 25)).toBeCloseTo(500 - (moved[0].y + 25), -0.5);

  await gm.drag("Ace", { x: 300, y: 1200 });
  await expect(gm.notifications).toContainText("A passenger rides with the vehicle.");
  expect(await riders()).toEqual(moved);
});

test("copying or deleting a loaded vehicle, and deleting or adding a rider's token", async ({ table }) => {
  const gm = await openStreet(table, street(), { canvas: true });
  await gm.board("Ace", "Van", "pilot");
  const seated = pose(await gm.tokenData("Ace"));
  await gm.copy("Van", { x: 500, y: 1400 });
  const vans = () =>
    canvas.scene.tokens
      .filter(({ name }) => name === "Van")
      .map(({ actor }) => [
        actor.system.passengers.length,
        actor.testUserPermission(game.users.get("player0000000000"), "OWNER"),
      ]);
  expect(await gm.page.evaluate(vans)).toEqual([
    [1, true],
    [0, false],
  ]);
  expect(pose(await gm.tokenData("Ace"))).toEqual(seated);

  await gm.remove("Ace");
  expect(await gm.aboard("Van")).toEqual(["Ace"]);
  await gm.dragFromSidebar("Ace", { x: 1600, y: 1500 });
  expect(pose(await gm.tokenData("Ace"))).toEqual(seated);

  await gm.remove(id("Van"));
  expect([(await gm.tokenData("Ace")).width, await carrierOf(gm, "Ace")]).toEqual([1, undefined]);
});

test("a passenger rides the nearer of two tokens of a linked vehicle, and stays with it", async ({ table }) => {
  const [ace, van] = [hero("Ace"), car("Van", {}, { prototypeToken: { actorLink: true } })];
  const tokens = [token(van, { name: "Far" }), token(van, { name: "Near", x: 1000 }), token(ace, { x: 1200 })];
  const gm = await openStreet(table, { actors: [ace, van], scenes: [scene("Road", { tokens })] });
  await gm.board("Ace", "Near", "pilot");
  expect(await carrierOf(gm, "Ace")).toBe(id("Near"));
  await gm.editToken("Near", { x: 2600 });
  expect(await carrierOf(gm, "Ace")).toBe(id("Near"));
  await gm.page.evaluate(async () => void (await named("Near").delete()));
  await expect.poll(() => carrierOf(gm, "Ace")).toBe(id("Far"));
});

test("F15: who can take a seat, and who has to ask", async ({ table }) => {
  const world = street();
  const gm = await openStreet(table, { ...world, actors: [...world.actors, actor("Squad", "skirmishUnit")] });
  const player = await playAs(await table.join("player"));
  for (const [user, who, vehicle, seat, result] of [
    [gm, "Van", "Van", "pilot", "ownSeat"],
    [gm, "Cab", "Van", "pilot", "vehicleInSeat"],
    [gm, "Squad", "Van", "pilot", "notCharacter"],
    [gm, "Bo", "Van", "roof", "noSeat"],
    [gm, "Bo", "Van", "gunner", "applied"],
    [player, "Di", "Van", "back", "notOwner"],
    [player, null, "Van", "gunner", "notOwner"],
    [player, "Ace", "Van", "gunner", "seatTaken"],
    [player, "Ace", "Van", "back", "applied"],
    [player, "Ace", "Van", "boot", "applied"],
    [player, "Ace", "Cab", "pilot", "held"],
  ] as const) {
    expect(await user.board(who, vehicle, seat), `${who} in ${vehicle}`).toBe(result);
  }
  expect(await gm.aboard("Van")).toEqual(["Bo", "Ace"]);
  await gm.press("Confirm");
  expect([await gm.aboard("Van"), await gm.aboard("Cab"), await carrierOf(gm, "Ace")]).toEqual([
    ["Bo"],
    ["Ace"],
    id("Cab"),
  ]);
  await gm.press("Undo");
  expect([await gm.aboard("Van"), await gm.aboard("Cab")]).toEqual([["Bo", "Ace"], []]);
});

test("a pilot drives and a gunner fires a vehicle that they do not own; a passenger does neither", async ({
  table,
}) => {
  const gm = await openStreet(table, street());
  const levels = () =>
    gm.page.evaluate(
      (users) => users.map((user) => actorNamed("Van").getUserLevel(game.users.get(user))),
      ["player", "player2", "player3"].map(id),
    );
  for (const [who, seat] of Object.entries({ Ace: "pilot", Bo: "gunner", Di: "back" }))
    await gm.board(who, "Van", seat);
  expect(await levels()).toEqual([3, 2, 0]);

  const pilot = await playAs(await table.join("player", { canvas: true }));
  await pilot.drag("Van", { x: 1400, y: 500 });
  expect((await gm.tokenData("Van")).x).toBe(1400);
  await pilot.attack("Van", "charge", "Cab", [FAILURE]);
  await gm.edit("Van", { structure: { value: 0 } });
  await pilot.drag("Van", { x: 1000, y: 500 });
  await expect(pilot.notifications).toContainText("A nonfunctional vehicle cannot drive");
  await gm.repair("Van");
  await pilot.leave();

  const gunner = await playAs(await table.join("player2", { canvas: true }));
  await gunner.attack("Van", "Cannon", "Cab", [FAILURE]);
  await expect(gunner.attack("Van", "charge", "Cab", [])).rejects.toThrow("You do not own");
  await gm.edit("Bo", { stamina: { value: 0 } });
  await expect(gunner.attack("Van", "Cannon", "Cab", []), "not at the pilot's level").rejects.toThrow("able to fire");
  await gm.repair("Bo");
  await gm.board("Bo", "Van", "boot");
  await expect(gunner.attack("Van", "Cannon", "Cab", [])).rejects.toThrow("You do not own");
  await gunner.drag("Van", { x: 1000, y: 500 });
  expect((await gm.tokenData("Van")).x).toBe(1400);

  await gm.board(null, "Van", "pilot");
  expect(await levels()).toEqual([0, 0, 0]);

  // What the GM grants during a loan outlasts it.
  await gm.board("Bo", "Van", "gunner");
  await gm.page.evaluate(
    async (user) => void (await actorNamed("Van").update({ ownership: { [user]: 3 } })),
    id("player2"),
  );
  await gm.board(null, "Van", "gunner");
  expect(await levels()).toEqual([0, 3, 0]);
  expect(table.server.refusals).toEqual([]);
});

test("an unlinked pilot's token, deleted, takes the loan with it", async ({ table }) => {
  const [goon, van] = [hero("Goon", {}, { owner: "player", prototypeToken: { actorLink: false } }), car("Van")];
  const gm = await openStreet(table, {
    actors: [goon, van],
    scenes: [scene("Road", { tokens: [token(goon), token(van)] })],
  });
  await gm.board("Goon", "Van", "pilot");
  expect(await gm.read("Van", "loans")).toHaveLength(1);
  await gm.page.evaluate(async () => void (await named("Goon").delete()));
  await expect.poll(() => gm.read("Van", "loans")).toMatchObject([{ level: null, lent: 0 }]);
});

test("F5, F9, F11: a shot at a passenger is measured to the hull, on any grid, where it ends up", async ({ table }) => {
  const [cy, van] = [hero("Cy"), car("Van", { aboard: { pilot: "Ace" } }, { prototypeToken: { height: 4 } })];
  const tokens = [token(cy), token(van, { x: 200, y: 200 }), token(hero("Ace"))];
  const scenes = Object.entries({ Square: 1, Hex: 2, Gridless: 0 }).map(([name, type]) =>
    scene(name, { tokens, grid: { type, size: 100, distance: 1 } }),
  );
  // The GM views the first scene, where the vehicle is still on its way when the first shot is fired.
  const gm = await openStreet(table, { actors: [cy, van, hero("Ace")], scenes }, { canvas: true });
  const ranges = await gm.page.evaluate(async () => {
    const found = [];
    for (const { tokens } of game.scenes) {
      const [shooter, vehicle, pilot] = ["Cy", "Van", "Ace"].map((name) => tokens.getName(name));
      await vehicle.update({ x: 1400, y: 800 });
      const [centre, hull] = [vehicle.getCenterPoint(vehicle._source), vehicle.getSize()];
      const offset = shooter.getCenterPoint({ x: 0, y: 0, elevation: 0 });
      for (const [across, down] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const x = Math.round(centre.x + across * (hull.width / 2 + 250) - offset.x);
        const y = Math.round(centre.y + down * (hull.height / 2 + 250) - offset.y);
        await shooter.update({ x, y });
        sandbox.dice.forced.push(1, 6, 1, 6);
        const targets = [{ target: pilot, overrides: { fireAnyway: true } }];
        const { message, reports } = await game.system.api.attack({ attacker: shooter, weapon: "Gun", targets });
        found.push([message.system.action.targets[0].sighting.distance.toFixed(1), reports[0].story.blow.passenger]);
      }
    }
    return found;
  });
  expect(ranges).toEqual(Array.from({ length: 12 }, () => ["2.0", true]));
});

test("F15: dropping a vehicle or a character on a seat of the sheet", async ({ table }) => {
  const gm = await openStreet(table, { actors: [hero("Ace"), car("Van"), car("Cab", { aboard: { pilot: "Ace" } })] });
  const seat = (await gm.openActor("Van")).locator('[data-seat-id="gunner"]');
  await gm.dragFromSidebar("Van", seat);
  await gm.dragFromSidebar("Cab", seat);
  await expect(gm.notifications.filter({ hasText: "cannot sit in itself" })).toBeVisible();
  await expect(gm.notifications.filter({ hasText: "cannot take a seat in another vehicle" })).toBeVisible();
  await gm.dragFromSidebar("Ace", seat);
  await expect(seat).toContainText("Ace");
  expect(await gm.aboard("Cab")).toEqual([]);
});

test("Undo of a wreck is not held up by the sidebar's vehicle having the same pilot", async ({ table }) => {
  const van = car("Van", { aboard: { pilot: "Ace" } });
  const gm = await openStreet(table, { actors: [hero("Ace"), van], scenes: [scene("Road", { tokens: [token(van)] })] });
  await gm.ask("wreck", "Van");
  await gm.press("Undo");
  expect(await gm.aboard("Van")).toEqual(["Ace"]);
});
