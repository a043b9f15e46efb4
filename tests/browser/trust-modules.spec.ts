import {
  aimAt,
  attack,
  call,
  cardOf,
  handMake,
  hp,
  KILLS,
  listen,
  MAJOR,
  pools,
  shot,
  sit,
  verdictOn,
  WHOLE,
} from "./support/duel.ts";
import { expect, test } from "./support/table.ts";

const volley = attack("Hunter", "Gun", [aimAt("Tank"), aimAt("Truck")]);

test.describe("Another module's hook", () => {
  const BOTH = [...MAJOR, ...MAJOR];

  test("that throws stops nothing, and one that changes or cancels damage is obeyed", async ({ table }) => {
    const [gm, player] = await sit(table);
    table.allow(/A module's fault/);
    await gm.page.evaluate(() => {
      for (const hook of ["attackRolled", "preDamage", "damaged", "destroyed"]) {
        Hooks.on(`hullDown.${hook}`, () => {
          throw new Error("A module's fault");
        });
      }
      Hooks.on("hullDown.preDamage", ({ actor, after }) => (actor.name === "Tank" ? false : void (after.hp -= 1)));
    });
    const card = await handMake(player, volley, BOTH);
    expect(await verdictOn(table, card)).toBe("applied");
    expect(await hp(player)).toEqual({ ...WHOLE, Truck: 1 });
    await expect(cardOf(player, card)).toContainText("A module cancelled this damage.");
    await expect(cardOf(player, card)).toContainText("A module changed this result.");
    expect(await call(gm, "undo", card)).toBe("undone");
    expect(await hp(gm)).toEqual(WHOLE);
  });

  test("that adds a second hit on a target has both land, and both undone", async ({ table }) => {
    const [gm, player] = await sit(table);
    await gm.page.evaluate(() => Hooks.on("hullDown.attackRolled", ({ hits }) => hits.push(hits[0])));
    const card = await handMake(player, shot, MAJOR);
    await verdictOn(table, card);
    expect(await hp(player)).toEqual({ ...WHOLE, Truck: 1 });
    expect(await call(gm, "undo", card)).toBe("undone");
    expect(await hp(gm)).toEqual(WHOLE);
  });

  test("that spoils or vetoes a write halfway leaves nothing half applied", async ({ table }) => {
    const [gm, player] = await sit(table);
    const heard = await listen(gm);
    const veto = (name) =>
      gm.page.evaluate((name) => {
        Hooks.off("preUpdateActor", globalThis.vetoing);
        globalThis.vetoing = Hooks.on("preUpdateActor", (actor) => actor.name !== name);
      }, name);
    const charge = KILLS.Heroic;
    const expectUntouched = async (card, verdict) => {
      expect(await verdictOn(table, card)).toBe(verdict);
      expect(await pools(player, [...Object.keys(WHOLE), ...Object.keys(charge.before)])).toEqual({
        ...WHOLE,
        ...charge.before,
      });
      expect(table.dump().scenes[0].walls ?? []).toEqual([]);
    };

    await veto("Truck");
    await expectUntouched(await handMake(player, volley, BOTH), "refused notStored");
    await veto("Bo");
    await expectUntouched(await handMake(player, charge.action, charge.dice), "refused notStored");
    await veto("");
    await gm.page.evaluate(() => {
      const hook = Hooks.on("hullDown.preDamage", ({ actor, after }) => {
        if (actor.name !== "Truck") return;
        after.hp = NaN;
        Hooks.off("hullDown.preDamage", hook);
      });
    });
    await expectUntouched(await handMake(player, volley, BOTH), "refused badHook");
    expect(heard.filter((line) => /^(damaged|destroyed)/.test(line))).toEqual([]);
    await gm.page.evaluate(() => Hooks.once("preUpdateChatMessage", () => false));
    await expectUntouched(await handMake(player, volley, BOTH), "refused rolledBack");

    const card = await handMake(player, volley, BOTH);
    await verdictOn(table, card);
    await veto("Truck");
    expect(await call(gm, "undo", card)).toMatch(/refused the change/);
    expect(await hp(gm)).toEqual({ ...WHOLE, Tank: 0, Truck: 2 });
    await veto("");
    expect(await call(gm, "undo", card)).toBe("undone");
    await expectUntouched(card, "undone");
  });
});
