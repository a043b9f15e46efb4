import { car, hero, MAJOR, MODERATE, openStreet, playAs } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { id, scene, token } from "./support/world.ts";

test("F5: a punch reaches one space of its own scene, whichever the GM is viewing", async ({ table }) => {
  const [ace, foe] = [hero("Ace", {}, { owner: "player" }), hero("Foe")];
  const tokens = [token(ace, { x: 200, y: 200 }), token(foe, { x: 350, y: 200 })];
  const scenes = Object.entries({ Metres: 1, Feet: 5 }).map(([name, distance]) =>
    scene(name, { tokens, active: name === "Feet", grid: { type: 1, size: 100, distance } }),
  );
  await table.open({ actors: [ace, foe], scenes });
  await table.join("gm", { canvas: true, scene: id("Metres") });
  const player = await playAs(await table.join("player", { canvas: true }));
  expect((await player.attack("Ace", "unarmed", "Foe", [MODERATE, 0])).story.result.hit).toBe(true);
});

test("a passenger with no token has the Armor of the vehicle on the attacker's scene", async ({ table }) => {
  const [foe, van] = [hero("Foe"), car("Van", { aboard: { back: "Ace" } })];
  const street = (name, armor) =>
    scene(name, {
      active: name === "Copy",
      tokens: [token(foe), token(van, { x: 500, delta: { system: { armor } } })],
    });
  const gm = await openStreet(table, {
    actors: [foe, hero("Ace"), van],
    scenes: [street("Road", 5), street("Copy", 1)],
  });
  expect((await gm.attack("Foe", "Gun", "Ace", [MAJOR, -1])).story.result).toMatchObject({ armor: 1, damage: 4 });
});

test("on a duplicated scene, an unlinked pilot sits in the copy of their vehicle", async ({ table }) => {
  const [goon, van] = [hero("Goon", {}, { prototypeToken: { actorLink: false } }), car("Van")];
  const gm = await openStreet(table, {
    actors: [goon, van],
    scenes: [scene("Road", { tokens: [token(goon), token(van)] })],
  });
  await gm.board("Goon", "Van", "pilot");
  await gm.page.evaluate(async () => {
    const { _id, ...data } = game.scenes.active.toObject();
    await Scene.create({ ...data, name: "Copy", active: false });
  });
  const pilotScenes = () =>
    gm.page.evaluate(() =>
      game.scenes.map(({ tokens }) => tokens.getName("Van").actor.system.pilot.parent.token.parent.name),
    );
  await expect.poll(pilotScenes).toEqual(["Road", "Copy"]);
});

test("a vehicle that returns from the reserve is no longer lent, and its old pilot follows the default again", async ({
  table,
}) => {
  const [ace, van] = [hero("Ace", {}, { owner: "player" }), car("Van")];
  const gm = await openStreet(table, {
    actors: [ace, van],
    scenes: [scene("Road", { tokens: [token(ace), token(van)], flags: { "hull-down": { vehiclesReturn: true } } })],
  });
  const level = () =>
    gm.page.evaluate(() => game.scenes.active.tokens.getName("Van")?.actor.getUserLevel(game.users.getName("player")));
  await gm.board("Ace", "Van", "pilot");
  expect(await level()).toBe(3);
  await gm.ask("wreck", "Van");
  await gm.press("Return Van");
  await expect.poll(level).toBe(0);
  await gm.page.evaluate(async () => void (await game.actors.getName("Van").update({ ownership: { default: 2 } })));
  await expect.poll(level).toBe(2);
});

test("H24: a wreck whose actor has been deleted can still be crashed into", async ({ table }) => {
  const [van, hulk] = [car("Van"), car("Hulk")];
  const tokens = [token(van, { x: 200, y: 200 }), token(hulk, { x: 500, y: 200 })];
  const gm = await openStreet(table, { actors: [van, hulk], scenes: [scene("Road", { tokens })] });
  await gm.ask("wreck", "Hulk");
  await gm.page.evaluate(async () => void (await game.actors.getName("Hulk").delete()));
  await gm.ask("correct", "Van", { answer: "loseControl" });
  await expect(gm.lastCard.locator("option").first()).toHaveText("Wall: 1 in, Material 5");
});

test("H22: a charge at a passenger crashes against their resistance and their seat's Armor", async ({ table }) => {
  const actors = [hero("Ace", { resistance: 2 }), car("Van", { aboard: { back: "Ace" } }), car("Ram")];
  const gm = await openStreet(table, { actors });
  const { reports } = await gm.attack("Ram", "charge", "Ace", [MAJOR, -1, 0]);
  expect(reports[1].story).toMatchObject({ type: "crash", material: 7 });
});
