import { cardOf, duelWorld, handMake, KILLS, listen, pools, storedCard, uuid, verdictOn } from "./support/duel.ts";
import { expect, test } from "./support/table.ts";
import { id } from "./support/world.ts";

const walls = (table) => table.dump().scenes[0].walls ?? [];
const undo = (gm, card) =>
  gm.page.evaluate(
    (card) =>
      game.system.api.undo(card).then(
        () => "",
        ({ message }) => message,
      ),
    card,
  );
const writers = (writes) => [...new Set(writes.filter(({ user }) => user.startsWith("gm")).map(({ tab }) => tab))];

/** The stored world and one card, less what differs from one attack to the next. */
function snapshot(table, card) {
  const { actors, scenes, combats } = table.dump();
  const sorted = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
  const text = JSON.stringify(
    { actors, scenes, combats, verdict: storedCard(table, card).system.verdict },
    (key, value) => {
      if (key === "_stats" || key === "posted" || key === "request") return undefined;
      if (key === "receipts") return value.filter(({ request }) => request === card);
      if (key === "json") return JSON.parse(value);
      return ["tokens", "walls", "combatants"].includes(key) ? sorted(value) : value;
    },
  );
  return JSON.parse(text);
}

/** Joins a GM and waits for the election, whose first write is the format version. */
async function firstGM(table, user = "gm") {
  const gm = await table.join(user);
  await expect.poll(() => table.writes.some(({ type }) => type === "Setting"), { intervals: [25] }).toBe(true);
  await table.settle();
  return gm;
}

for (const [ruleset, { victim, action, dice, before, after }] of Object.entries(KILLS)) {
  const names = Object.keys(after);
  const hooks = [
    "attackRolled",
    ...names.map((name) => `preDamage ${name}`),
    ...names.flatMap((name) => [`damaged ${name}`, ...(name === victim ? [`destroyed ${name}`] : [])]),
  ];

  async function expectOneKill(table, seat, card) {
    expect(await verdictOn(table, card)).toBe("applied");
    await expect.poll(() => walls(table).length).toBe(4);
    expect(await pools(seat, names)).toEqual(after);
    expect(table.dump().messages).toHaveLength(1);
    expect(table.server.refusals).toEqual([]);
  }

  test.describe(ruleset, () => {
    for (const [title, second] of [
      ["two GMs", "gm2"],
      ["one GM in two tabs", "gm"],
    ]) {
      test(`F2: with ${title}, one tab lands the hit and fires each hook once`, async ({ table }) => {
        await table.open(duelWorld());
        const [player, ...gms] = await Promise.all(["player", "gm", second].map((user) => table.join(user)));
        const heard = await Promise.all([player, ...gms].map((seat) => listen(seat)));
        const card = await handMake(player, action, dice);
        await expectOneKill(table, player, card);
        expect(heard.filter(({ length }) => length > 0)).toEqual([hooks]);
        expect(writers(table.writes.slice(table.writes.findIndex(({ user }) => user === "player")))).toHaveLength(1);
      });

      test(`F2: with ${title}, the other finishes a hit when the leading tab closes halfway`, async ({ table }) => {
        await table.open(duelWorld());
        const leader = await firstGM(table);
        const [player, other] = await Promise.all([table.join("player"), table.join(second)]);
        const heard = await listen(other, await listen(leader));
        table.server.drop(leader.tab, { afterWrites: 1 });
        const card = await handMake(player, action, dice);
        await leader.page.waitForFunction(() => !game.socket.connected);
        await leader.leave();
        await expectOneKill(table, player, card);
        expect(heard).toEqual(hooks);
      });
    }

    test("F2: a tab that freezes in mid-hit is replaced, and writes nothing when it wakes", async ({ table }) => {
      await table.open(duelWorld());
      const leader = await firstGM(table);
      const [player, other] = await Promise.all([table.join("player"), table.join("gm")]);
      // A modal dialog stops the page's scripts, and leaves its connection up.
      await leader.page.evaluate(() => Hooks.once("hullDown.preDamage", () => alert("Frozen")));
      const frozen = leader.page.waitForEvent("dialog");
      const from = table.writes.length;
      const card = await handMake(player, action, dice);
      await expect.poll(() => walls(table).length).toBe(4);
      expect(await undo(other, card)).toBe("");
      await (await frozen).dismiss();
      expect(await verdictOn(table, card)).toBe("undone");
      expect(await pools(leader, names)).toEqual(before);
      expect(writers(table.writes.slice(from))).toEqual([other.tab]);
    });

    test("F3: with no GM online the player is told, and the hit lands once when one joins", async ({ table }) => {
      await table.open(duelWorld());
      const player = await table.join("player", { canvas: true });
      await player.forceDice(...dice.flat());
      const call = { attacker: action.subject.uuid, weapon: action.weapon.id, targets: [action.targets[0].ref.uuid] };
      const [card, status] = await player.page.evaluate(
        (call) => game.system.api.attack(call).then(({ message, status }) => [message.id, status]),
        call,
      );
      expect(status).toBe("waiting");
      await expect(player.notifications).toContainText("No GM is online");
      await expect(cardOf(player, card)).toContainText("lands when one joins");
      expect(await pools(player, names)).toEqual(before);

      await table.join("gm");
      await expectOneKill(table, player, card);
      await expect(cardOf(player, card)).toContainText("Destroyed");
    });

    for (const vehiclesReturn of [false, true]) {
      const title = `F4: a drop after any write of a kill or its Undo changes nothing${vehiclesReturn ? ", when vehicles return" : ""}`;
      test(title, async ({ table }) => {
        test.slow();
        await table.open(duelWorld({ "hull-down.vehiclesReturn": vehiclesReturn }));
        const [gm, player] = await Promise.all([firstGM(table), table.join("player")]);
        const heard = await listen(gm);
        // This GM has no rival to wait for, and reloads many times.
        await gm.page.addInitScript(() => {
          const wait = setTimeout;
          globalThis.setTimeout = (action, ms = 0) => wait(action, ms / 10);
        });
        let card = "";
        const steps = [
          async () => (card = await handMake(player, action, dice)),
          () => gm.page.evaluate((card) => void game.system.api.undo(card).catch(() => {}), card),
        ];
        const undisturbed = [];
        for (const [index, step] of steps.entries()) {
          const from = table.writes.length;
          await step();
          await expect.poll(() => storedCard(table, card).system.verdict.status).toBe(["applied", "undone"][index]);
          await table.settle();
          const count = table.writes.slice(from).filter(({ user }) => user === "gm").length;
          expect(count).toBeGreaterThanOrEqual(4);
          undisturbed.push({ count, world: snapshot(table, card) });
        }
        expect(await pools(gm, names)).toEqual(before);

        for (let write = 1; undisturbed.some(({ count }) => write <= count); write++) {
          heard.length = 0;
          for (const [index, { count, world }] of undisturbed.entries()) {
            const reloaded = write <= count && gm.page.waitForEvent("load").then(() => gm.ready());
            if (reloaded) table.server.drop(gm.tab, { afterWrites: write, reconnectMs: 0 });
            await steps[index]();
            await reloaded;
            const message = `after write ${write} of the ${["kill", "Undo"][index]}`;
            await expect.poll(() => snapshot(table, card), { message, intervals: [50] }).toEqual(world);
            await table.settle();
          }
          expect(heard, `hooks, with a drop after write ${write}`).toEqual(hooks);
        }
        expect(table.server.refusals).toEqual([]);
      });
    }

    test("F7: an old card still renders after deletions and a reload, and says why Undo cannot act", async ({
      table,
    }) => {
      await table.open(duelWorld());
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
      const card = await handMake(player, action, dice);
      await expectOneKill(table, player, card);
      const text = await cardOf(gm, card).locator(".hd-card").textContent();
      await gm.page.evaluate(async (weapon) => {
        await game.actors.getName("Hunter").items.get(weapon)?.delete();
        await game.combat.delete();
        await game.scenes.active.deleteEmbeddedDocuments(
          "Token",
          game.scenes.active.tokens.map(({ id }) => id),
        );
        await Actor.deleteDocuments(game.actors.map(({ id }) => id));
      }, action.weapon.id);
      await table.settle();
      await Promise.all([gm.reload(), player.reload()]);
      await expect(cardOf(gm, card).locator(".hd-card")).toHaveText(text);
      await expect(cardOf(player, card)).toContainText(victim);
      await cardOf(gm, card).getByRole("button", { name: "Undo" }).click();
      await expect(gm.notifications).toContainText("changed nothing that still exists");
      expect(await verdictOn(table, card)).toBe("applied nothingToUndo");
      expect(walls(table)).toEqual([]);
    });

    test("F12: Undo, pressed twice, brings everything back once", async ({ table }) => {
      await table.open(duelWorld());
      const gm = await firstGM(table);
      const [player, gm2] = await Promise.all([table.join("player"), table.join("gm2")]);
      const look = () =>
        gm.page.evaluate(() => ({
          tokens: game.scenes.active.tokens.map((token) => {
            const { delta, flags, _movementHistory, ...source } = token.toObject();
            const ride = flags["hull-down"]?.ride ?? null;
            return { ...source, ride, state: token.actor.system.state };
          }),
          turns: game.combat.turns.map(({ name, isDefeated }) => [name, isDefeated]),
          drivable: game.scenes.active.tokens.getName("Van").actor.testUserPermission(game.users.getName("player"), 3),
        }));
      const whole = await look();
      const card = await handMake(player, action, dice);
      await expectOneKill(table, player, card);
      expect((await look()).turns).toContainEqual([victim, true]);

      await Promise.all([cardOf(gm, card).getByRole("button", { name: "Undo" }).dblclick(), table.settle()]);
      expect(await verdictOn(table, card)).toBe("undone");
      expect(await undo(gm2, card)).toBe("This card has already been undone.");
      expect(await look()).toEqual(whole);
      expect(walls(table)).toEqual([]);
      await expect(cardOf(player, card)).toContainText("Undone");
    });

    test("a card stays applied when its receipts are long gone, through a reload and a change of GM", async ({
      table,
    }) => {
      await table.open(duelWorld());
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
      const card = await handMake(player, action, dice);
      await expectOneKill(table, player, card);
      await gm.page.evaluate(async (targets) => {
        for (const target of targets) {
          const { actor } = fromUuidSync(target);
          for (let round = 0; round < 12; round++) {
            await actor.update({ system: { [actor.system.poolName]: { value: 1 } } });
            await game.system.api.repair({ target });
          }
        }
      }, names.map(uuid));
      await table.settle();
      expect(JSON.stringify({ ...table.dump(), messages: [] })).not.toContain(card);
      const repaired = await pools(player, names);
      await gm.leave();
      const gm2 = await table.join("gm2");
      expect(await undo(gm2, card)).toMatch(/too old to undo/);
      expect(await verdictOn(table, card)).toBe("applied undoTooOld");
      expect(await pools(player, names)).toEqual(repaired);
    });
  });
}

const { action, dice } = KILLS.Skirmish;

test("a GM who drops and comes back while another is active reloads, and holds nobody up", async ({ table }) => {
  await table.open(duelWorld());
  const gm2 = await firstGM(table, "gm2");
  const player = await table.join("player");
  table.server.drop(gm2.tab, { afterWrites: 1 });
  const card = await handMake(player, action, dice);
  await gm2.page.waitForFunction(() => !game.socket.connected);
  await table.join("gm");
  table.server.reconnect(gm2.tab);
  await gm2.page.waitForEvent("load");
  await gm2.ready();
  expect(await verdictOn(table, card)).toBe("applied");
  expect(await pools(gm2, ["Tank"])).toEqual({ Tank: 0 });
});

test("a sender who drops is told so, and the hit lands once", async ({ table }) => {
  await table.open(duelWorld());
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player", { canvas: true })]);
  table.server.drop(player.tab, { afterWrites: 1, reconnectMs: 0 });
  await player.forceDice(2, 6, 6, 6, 6, 6);
  const call = { attacker: uuid("Hunter"), weapon: "Gun", targets: [uuid("Truck")] };
  const said = await player.page.evaluate((call) => game.system.api.attack(call).catch(({ message }) => message), call);
  expect(said).toMatch(/The connection dropped/);
  const [card, ...others] = table.dump().messages;
  expect(await verdictOn(table, card._id)).toBe("applied");
  expect([others, await pools(gm, ["Truck"])]).toEqual([[], { Truck: 2 }]);
});

test("the cards of a GM who is made a player stay as they were", async ({ table }) => {
  await table.open(duelWorld());
  const [gm2, player] = await Promise.all([table.join("gm2"), table.join("player")]);
  const card = await handMake(player, action, dice);
  expect(await verdictOn(table, card)).toBe("applied");
  await gm2.leave();
  const gm = await table.join("gm");
  await gm.page.evaluate(() => game.users.getName("gm2").update({ role: CONST.USER_ROLES.PLAYER }));
  await table.settle();
  await gm.reload();
  expect(storedCard(table, card).author).toBe(id("gm"));
  expect(await undo(gm, card)).toBe("");
});
