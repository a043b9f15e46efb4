import {
  at,
  battle,
  call,
  cannon,
  destroy,
  hunter,
  openAttack,
  read,
  tank,
  truck,
  update,
  wallCorners,
} from "./support/battle.ts";
import { expect, test } from "./support/table.ts";
import { actor, id, item, scene, token } from "./support/world.ts";

const NASTY = `<img src=x onerror="window.hit=1"> "O'Neil" a.b {name} {{x}} $& &amp; 🚜`;

test("names stay as typed in the dialog, on cards, in notifications and in the reserve", async ({ table }) => {
  const named = (data, name) => ({ ...data, name: `${name} ${NASTY}` });
  const systems = [{ id: "weapons", name: `System ${NASTY}` }];
  const actors = [
    { ...hunter, items: [named(cannon, "Gun")] },
    { ...tank, system: { ...tank.system, systems } },
    truck,
  ];
  const tokens = [
    named(token(hunter, at.hunter), "Hunter"),
    named(token(tank, at.tank), "Tank"),
    token(truck, at.truck),
  ];
  await table.open({ actors, scenes: [named(scene("Field", { tokens }), "Field")] });
  const gm = await table.join("gm", { canvas: true });
  const [attacker, target] = [`Hunter ${NASTY}`, `Tank ${NASTY}`];

  await gm.target(id("Tank"));
  const dialog = await openAttack(gm, attacker, cannon._id);
  await expect(dialog.locator(".window-title")).toHaveText(`${attacker}: Gun ${NASTY}`);
  await expect(dialog.locator(".hd-target strong").first()).toHaveText(target);
  await expect(dialog.locator(".hd-odds")).toContainText(`System ${NASTY}`);
  await gm.forceDice(1, 1);
  await dialog.getByRole("button", { name: "Roll" }).click();
  for (const text of [attacker, `Gun ${NASTY}`, target, `System ${NASTY}: Major`])
    await expect(gm.cards).toContainText(text);

  await destroy(gm, target);
  await expect.poll(() => wallCorners(gm, `Field ${NASTY}`)).toHaveLength(4);
  await gm.target("Truck");
  await (await gm.hud(id("Hunter"))).getByRole("button", { name: "Attack with Gun" }).click({ modifiers: ["Shift"] });
  await expect(gm.notifications.last()).toHaveText(`No Line of Sight: the wreck of ${target} is in the way.`);

  await gm.page.evaluate(() => game.settings.set("hull-down", "vehiclesReturn", true));
  await destroy(gm, attacker);
  await expect(gm.cards.last().locator("[data-card-action=return]")).toHaveText(`Return ${attacker}`);
  await (await gm.sidebar("actors")).getByRole("button", { name: "Wrecks" }).click();
  await expect(gm.page.locator(".hd-reserved span")).toHaveText(attacker);
  await expect(gm.page.locator(".hd-scene-wrecks .window-title")).toHaveText(`Wrecks: Field ${NASTY}`);
  expect(await gm.page.evaluate(() => [window.hit, document.querySelector("img[src=x]")])).toEqual([undefined, null]);
});

test("a weapon or target of the other ruleset, a token with no actor and a deleted system get a reason or a default", async ({
  table,
}) => {
  const car = actor("Car", "heroicVehicle");
  const mixed = { ...hunter, items: [cannon, item("Ray", "heroicWeapon")] };
  const gutted = { ...tank, system: { ...tank.system, systems: [{ id: "hull", name: "Hull" }] } };
  const tokens = [token(car, { x: 600, y: 1400 }), { _id: id("Ghost"), name: "Ghost", x: 2200, y: 1400 }];
  await table.open({ ...battle({ tokens }), actors: [mixed, gutted, truck, car] });
  const gm = await table.join("gm", { canvas: true });
  const shoot = (weapon, target) => call(gm, "attack", { attacker: "Hunter", weapon, targets: [target] });

  expect((await shoot("Ray", "Tank")).error).toBe(
    "That is a Heroic weapon, and this actor plays by the other ruleset.",
  );
  expect((await shoot("Cannon", "Car")).error).toBe(
    "A Skirmish weapon cannot attack a Heroic target: the two rulesets share only the battlefield.",
  );
  await gm.target("Ghost");
  await expect((await openAttack(gm)).getByRole("alert")).toHaveText("That token has no actor that can take part.");
  await expect(gm.cards).toHaveCount(0);

  await gm.forceDice(1, 1);
  await shoot("Cannon", "Tank");
  expect((await read(gm, "Tank")).conditions).toEqual({ hull: "major" });
});

test("Active Effects change what an attack meets, and silly ones are brought within bounds", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  const affect = (name, adds) =>
    gm.page.evaluate(
      async ([wanted, entries, generation]) => {
        const mode = generation === 14 ? { type: "add" } : { mode: 2 };
        const changes = entries.map(([key, value]) => ({ key: `system.${key}`, value: String(value), ...mode }));
        const data = generation === 14 ? { system: { changes } } : { changes };
        await canvas.scene.tokens
          .getName(wanted)
          .actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Test", ...data }]);
      },
      [name, Object.entries(adds), table.generation],
    );
  const volley = async () => {
    await gm.forceDice(2, 2, 1, 1);
    return (await call(gm, "attack", { attacker: "Hunter", weapon: "Cannon", targets: ["Tank"] })).reports[0].story;
  };

  await affect("Hunter", { aim: 1, "weaponBonus.shots": 1, "weaponBonus.force": 3 });
  await affect("Tank", { shield: 2, "facings.front.shield": 1, resolve: 1 });
  expect(await volley()).toMatchObject({
    shots: { lockNumber: 5, rolls: [2, 2] },
    locks: [{ force: 5, minor: 7, major: 11 }, {}],
  });
  await affect("Tank", { shield: -99, resolve: 99999 });
  expect((await volley()).locks[0]).toMatchObject({ minor: 1, major: 1001 });
  const stored = () => gm.page.evaluate(() => canvas.scene.tokens.getName("Truck").actor._source.system);
  await update(gm, "Truck", { system: { hp: { value: 5, max: 5 } } }, "actor");
  await affect("Truck", { "hp.max": -2, shield: 1 });
  const { id: card, reports } = await call(gm, "applyLocks", { target: "Truck", count: 1, criticals: 1, force: 9 });
  expect(reports[0]).toMatchObject({ before: { hp: 3 }, after: { hp: 2 } });
  await gm.page.evaluate(async (message) => void (await game.system.api.undo(message)), card);
  expect(await stored()).toMatchObject({ shield: 2, hp: { value: 5, max: 5 } });
});

test("a new maximum keeps the damage taken, and neither kills nor revives", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm");
  const hpAfter = async (hp) => (await update(gm, "Tank", { system: { hp } }, "actor"), (await read(gm, "Tank")).hp);
  expect([
    await hpAfter({ value: 2 }),
    await hpAfter({ max: 6 }),
    await hpAfter({ max: 1 }),
    await hpAfter({ value: 0 }),
    await hpAfter({ max: 4 }),
  ]).toEqual([2, 5, 1, 0, 0]);
});
