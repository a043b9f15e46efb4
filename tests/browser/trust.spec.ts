import {
  aimAt,
  attack,
  call,
  cardOf,
  handMake,
  hp,
  MAJOR,
  ref,
  shot,
  sit,
  storedCard,
  uuid,
  verdictOn,
  WHOLE,
} from "./support/duel.ts";
import { expect, test } from "./support/table.ts";
import { id } from "./support/world.ts";

const locks = {
  kind: "locks",
  subject: ref("Truck"),
  count: 1,
  criticals: 1,
  force: 2,
  facing: "front",
  die: 6,
  sustained: 0,
  grievous: false,
};
const withTarget = (more) => attack("Hunter", "Gun", [aimAt("Truck", 1, more)]);
const measured = (more) => withTarget({ sighting: { ...aimAt("Truck").sighting, ...more } });
const edit = (seat, card, changes) =>
  seat.page.evaluate(
    ([card, changes]) =>
      game.messages
        .get(card)
        .update(changes)
        .then(
          () => "stored",
          ({ message }) => message,
        ),
    [card, changes],
  );
/** Posts each request, expects its reason on the card, and expects that nothing was written but the verdicts. */
async function expectRefused(table, sender, cases) {
  for (const [reason, action, dice, more] of cases) {
    const card = await handMake(sender, action, dice, more);
    expect(await verdictOn(table, card), JSON.stringify(action)?.slice(0, 400)).toBe(`refused ${reason}`);
    await expect(cardOf(sender, card)).toContainText("Refused");
  }
  expect(table.writes.filter(({ type, data }) => type === "Actor" && data[0].system?.receipts)).toEqual([]);
}

test.describe("A player's hand-made request", () => {
  test("needs their own attacker, its own weapon and the right dice", async ({ table }) => {
    const [, player] = await sit(table);
    const pistol = attack("Ada", "Pistol", [aimAt("Golem")]);
    await expectRefused(table, player, [
      ["notOwner", attack("Tank", "Cannon", [aimAt("Truck")]), MAJOR],
      [
        "notOwner",
        { ...attack("Golem", "charge", [aimAt("Bo")]), weapon: { id: "unarmed", name: "" } },
        [
          [6, 1],
          [6, 1],
        ],
      ],
      ["weaponGone", attack("Hunter", "Cannon", [aimAt("Truck")]), MAJOR],
      [
        "otherRuleset",
        attack("Ada", "Pistol", [aimAt("Truck")]),
        [
          [6, 1],
          [6, 1],
        ],
      ],
      [
        "wrongDice",
        shot,
        [
          [2, 2],
          [6, 6],
        ],
      ],
      ["wrongDice", shot, [...MAJOR, [6]]],
      ["wrongDice", shot, [[2], [20]], { faces: 20 }],
      ["wrongDice", shot, []],
      [
        "wrongDice",
        pistol,
        [
          [6, 6, 1],
          [6, 1],
        ],
      ],
      [
        "tooManyShots",
        attack("Hunter", "Gun", [aimAt("Tank", 2), aimAt("Truck", 2)]),
        [
          [2, 2],
          [6, 6],
          [2, 2],
          [6, 6],
        ],
      ],
      ["targetTwice", attack("Hunter", "Gun", [aimAt("Truck"), aimAt("Truck")]), [...MAJOR, ...MAJOR]],
      [
        "noSight",
        { ...shot, targets: [{ ...measured({ inSight: false }).targets[0], overrides: { fireAnyway: true } }] },
        MAJOR,
      ],
    ]);
  });

  test("cannot repair, harm, wreck or unseat what is not theirs", async ({ table }) => {
    const [, player] = await sit(table, ["gm", "player3"]);
    await expectRefused(table, player, [
      ["notOwner", { kind: "repair", subject: ref("Tank"), part: "all" }],
      ["notOwner", { kind: "repair", subject: ref("Van"), part: "all" }],
      ["notOwner", { kind: "sustain", subject: ref("Truck"), points: 5 }],
      ["notOwner", { kind: "board", subject: ref("Van"), seat: "pilot", character: null }],
      ["gmOnly", { kind: "wreck", subject: ref("Van") }],
      ["gmOnly", { kind: "return", subject: ref("Tank") }],
      ["gmOnly", { kind: "crash", subject: ref("Van"), into: { material: 9 } }, [[1, 6]]],
    ]);
    expect(await call(player, "repair", { target: uuid("Tank") })).toBe("You do not own that actor.");
  });

  test("is refused, and still drawn, when it is malformed or past a limit", async ({ table }) => {
    const [gm, player] = await sit(table);
    const crowd = Array.from({ length: 51 }, () => aimAt("Truck"));
    await expectRefused(table, player, [
      ["unreadable", {}],
      ["unreadable", { ...shot, kind: "constructor" }],
      ["unreadable", { ...shot, targets: "Truck" }],
      ["unreadable", { ...shot, subject: null }],
      ["unreadable", { ...shot, targets: [null] }],
      ["gone", { ...shot, subject: { uuid: "Compendium.x.y.Actor.z", name: "<b>" } }, MAJOR],
      ["noTarget", { ...shot, targets: [] }],
      ["notWhole", { ...shot, modifier: "9" }, MAJOR],
      ["notWhole", { ...shot, modifier: 1001 }, MAJOR],
      ["notWhole", withTarget({ shots: 1e9 }), MAJOR],
      ["notWhole", measured({ cover: -5 }), MAJOR],
      ["failed", measured({ facing: "top" }), MAJOR],
      ["failed", withTarget({ sighting: null, overrides: null }), MAJOR],
      ["tooManyTargets", { ...shot, targets: crowd }, MAJOR],
      ["notWhole", { ...locks, count: 101, criticals: 101 }],
      ["notWhole", { ...locks, die: 101 }],
      ["notWhole", { ...locks, force: 1001 }],
    ]);
    const cards = table.dump().messages.length;
    const byHand = { target: uuid("Truck"), count: 1, force: 0 };
    expect(await call(gm, "applyLocks", { ...byHand, count: 1e9 })).toBe("Locks must be a whole number from 1 to 100.");
    expect(await call(gm, "applyLocks", { ...byHand, die: 101 })).toMatch(/from 2 to 100/);
    const targets = crowd.map(({ ref }) => ref.uuid);
    expect(await call(gm, "attack", { attacker: uuid("Hunter"), weapon: "Gun", targets })).toMatch(/50 at most/);
    expect(table.dump().messages).toHaveLength(cards);
    expect(await call(gm, "applyLocks", { ...byHand, count: 100, criticals: 100, die: 100, force: 1000 })).toBe(
      "applied",
    );
  });

  test("lands with the stored Force, whatever Force, overrides or verdict it claims", async ({ table }) => {
    const [gm, player] = await sit(table);
    const overrides = { facing: "rear", shieldModifier: -4, cover: 2 };
    const boasting = { ...withTarget({ overrides, force: 99 }), force: 99, weapon: { ...shot.weapon, force: 99 } };
    // A total of 3 falls short of Shield 4.
    const weak = await handMake(player, boasting, [[2], [1]]);
    expect(await verdictOn(table, weak)).toBe("applied");
    await expect(cardOf(gm, weak)).toContainText("1 + 2 = 3");
    await expect(cardOf(gm, weak)).toContainText("Front");
    await expect(cardOf(gm, weak)).not.toContainText("Cover");
    expect(await hp(gm)).toEqual(WHOLE);

    const claim = (verdict) => ({ system: { verdict: { sender: id("gm"), ...verdict } } });
    await expectRefused(table, player, [
      ["notOwner", attack("Tank", "Cannon", [aimAt("Truck")]), MAJOR, claim({ status: "applied" })],
      ["gmOnly", { kind: "wreck", subject: ref("Van") }, [], claim({ status: "held", order: "confirm" })],
    ]);
    const selfConfirmed = await handMake(player, locks, [], claim({ status: "held", order: "confirm" }));
    expect(await verdictOn(table, selfConfirmed)).toBe("held handEntered");
    table.allow(/lacks permission/);
    await expect(handMake(player, locks, [], { author: id("gm") })).rejects.toThrow(/lacks permission/);
    expect(await hp(gm)).toEqual(WHOLE);
  });

  test("cannot reset, copy, repost or undo an old card", async ({ table }) => {
    const [gm, player] = await sit(table);
    table.allow(/lacks permission/);
    const card = await handMake(player, shot, MAJOR);
    expect(await verdictOn(table, card)).toBe("applied");
    for (const verdict of [{ status: "waiting" }, { order: "undo" }]) {
      expect(await edit(player, card, { system: { verdict } })).toMatch(/lacks permission/);
    }
    expect(await call(player, "undo", card)).toBe("Only a GM can do that.");
    await expect(cardOf(player, card).getByRole("button")).toHaveCount(0);

    const copy = await handMake(player, shot, MAJOR, { system: storedCard(table, card).system });
    expect(await verdictOn(table, copy)).toBe("refused replay");
    await gm.page.evaluate((card) => game.messages.get(card).delete(), card);
    await table.settle();
    expect(await verdictOn(table, await handMake(player, shot, MAJOR, { _id: card }))).toBe("refused replay");
    expect(await hp(gm)).toEqual({ ...WHOLE, Truck: 2 });
  });

  test("cannot skip the checks with a receipt on their own actor, or unseat the resolving tab", async ({ table }) => {
    const [player] = await sit(table, ["player"]);
    const card = await handMake(player, withTarget({ shots: 4 }), [
      [2, 2, 2, 2],
      [6, 6, 6, 6],
    ]);
    await player.page.evaluate(
      async ([card, hunter]) => {
        const { actor } = fromUuidSync(hunter);
        const { posted } = game.messages.get(card).system;
        const report = {
          actor: actor.uuid,
          target: { uuid: hunter },
          story: { type: "wrecked" },
          before: {},
          after: {},
        };
        await actor.update({ system: { receipts: [{ request: card, posted, visit: 0, undone: false, report }] } });
        setInterval(() => game.socket.emit("system.hull-down", { type: "lead", tab: "" }), 200);
      },
      [card, uuid("Hunter")],
    );
    const gm = await table.join("gm");
    expect(await verdictOn(table, card)).toBe("refused notWhole");
    expect(await hp(gm)).toEqual(WHOLE);
  });
});

test.describe("A GM's confirmation", () => {
  const press = (seat, card, name) => cardOf(seat, card).getByRole("button", { name }).click();

  test("is needed for locks that a player enters, which it shows under the target's true name", async ({ table }) => {
    const [gm, player] = await sit(table);
    table.allow(/lacks permission/);
    expect(await call(player, "applyLocks", { target: uuid("Truck"), count: 1, criticals: 1, force: 2 })).toBe("held");
    const [{ _id: first }] = table.dump().messages;
    const disguised = { ...locks, subject: { ...ref("Tank"), name: "A crate" } };
    const second = await handMake(player, disguised, [], { whisper: [id("player")] });
    expect(await verdictOn(table, second)).toBe("held handEntered");
    await expect(cardOf(player, first)).toContainText("Needs a GM");
    await expect(cardOf(player, first).getByRole("button")).toHaveCount(0);
    expect(await edit(player, first, { system: { action: { force: 99 } } })).toMatch(/lacks permission/);
    expect(await hp(gm)).toEqual(WHOLE);

    await gm.reload();
    await expect(cardOf(gm, second)).toContainText("On Tank");
    await press(gm, second, "Dismiss");
    await press(gm, first, "Confirm");
    await expect(cardOf(player, second)).toContainText("Dismissed");
    await expect.poll(() => hp(player)).toEqual({ ...WHOLE, Truck: 2 });
    expect(await verdictOn(table, first)).toBe("applied");
  });

  test("is needed for a request that was edited while it waited", async ({ table }) => {
    const [player] = await sit(table, ["player"]);
    const cards = [await handMake(player, shot, MAJOR), await handMake(player, shot, MAJOR)];
    const untouched = await handMake(player, shot, MAJOR);
    for (const card of cards) expect(await edit(player, card, { system: { action: { modifier: 3 } } })).toBe("stored");
    const gm = await table.join("gm");
    expect(await verdictOn(table, untouched)).toBe("applied");
    for (const card of cards) expect(await verdictOn(table, card)).toBe("held edited");
    await expect(cardOf(gm, cards[0])).toContainText("edited while it waited");
    await press(gm, cards[0], "Dismiss");
    await press(gm, cards[1], "Confirm");
    await expect(cardOf(player, cards[1])).toContainText("HP 2 → 1");
    expect(await verdictOn(table, cards[0])).toBe("dismissed");
    expect(await hp(player)).toEqual({ ...WHOLE, Truck: 1 });
  });

  test("is needed for an edit made while 3D dice roll, but not for a module's flag", async ({ table }) => {
    const [gm, player] = await sit(table);
    await gm.page.evaluate(() => {
      const edited = (id) => new Promise((done) => Hooks.on("updateChatMessage", (card) => card.id === id && done()));
      game.dice3d = { waitFor3DAnimationByMessageID: edited };
    });
    await call(gm, "repair", { target: uuid("Tank") });
    for (const [changes, verdict] of [
      [{ flags: { world: { seen: true } } }, "applied"],
      [{ system: { action: { modifier: 3 } } }, "held edited"],
    ]) {
      const card = await handMake(player, shot, MAJOR);
      await table.settle();
      await edit(player, card, changes);
      expect(await verdictOn(table, card)).toBe(verdict);
    }
  });
});
