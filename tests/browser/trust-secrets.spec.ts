import { aimAt, attack, call, cardOf, duelWorld, handMake, MAJOR, shot, sit, uuid, verdictOn } from "./support/duel.ts";
import { expect, test } from "./support/table.ts";

test.describe("Secrets", () => {
  test("a roll is read only by those that its mode names", async ({ table }) => {
    const [gm, other] = await sit(table, ["gm", "player2"]);
    const sender = await table.join("player", { canvas: true });
    const modes =
      table.generation === 13 ? ["publicroll", "gmroll", "blindroll", "selfroll"] : ["public", "gm", "blind", "self"];
    for (const [index, readers] of [[gm, sender, other], [gm, sender], [gm], [sender]].entries()) {
      await sender.page.getByLabel("Roll mode").selectOption(modes[index]);
      await sender.forceDice(2, 6, 6, 3, 1, 1);
      expect(await call(sender, "attack", { attacker: uuid("Hunter"), weapon: "Gun", targets: [uuid("Truck")] })).toBe(
        "applied",
      );
      await table.settle();
      const card = table.dump().messages.at(-1)._id;
      for (const seat of [gm, sender, other]) {
        const html = await cardOf(seat, card).innerHTML();
        const tells = ["Truck", "Gun", "3 + 2 = 5", "hd-die"].map((secret) => html.includes(secret));
        expect(tells, `${modes[index]}, as ${seat.user}`).toEqual(tells.map(() => readers.includes(seat)));
      }
    }
  });

  test("a hidden token is on no player's card, and no player can fire at it", async ({ table }) => {
    const world = duelWorld();
    world.scenes[0].tokens.find(({ name }) => name === "Tank").hidden = true;
    const [gm, player] = await sit(table, ["gm", "player"], world);
    const forced = (target) => [{ target: uuid(target), overrides: { fireAnyway: true } }];
    await gm.forceDice(2, 6, 6, 1, 1, 1, 2, 6, 6, 6, 6, 6);
    expect(await call(gm, "attack", { attacker: uuid("Tank"), weapon: "Cannon", targets: forced("Hunter") })).toBe(
      "applied",
    );
    const guess = await handMake(player, attack("Hunter", "Gun", [aimAt("Tank")]), MAJOR);
    expect(await verdictOn(table, guess)).toBe("refused noActor");
    expect(await call(gm, "attack", { attacker: uuid("Hunter"), weapon: "Gun", targets: forced("Tank") })).toBe(
      "applied",
    );
    await table.settle();
    await expect(gm.cards.filter({ hasText: "Tank" })).not.toHaveCount(0);
    await expect(gm.cards.last()).toContainText("Destroyed");
    for (const reloaded of [false, true]) {
      if (reloaded) await player.reload();
      await expect(player.cards).toHaveCount(3);
      expect(await player.page.locator(".chat-log").innerHTML()).not.toMatch(/Tank|Cannon|Destroyed/);
    }
  });

  test("an enemy's numbers are shown to players only while the setting allows", async ({ table }) => {
    const [gm, player] = await sit(table, ["gm", "player"], duelWorld({ "hull-down.revealStats": false }));
    const cards = [
      await handMake(player, shot, MAJOR),
      await handMake(player, attack("Ada", "Pistol", [aimAt("Golem")]), [
        [4, 3],
        [1, 1],
      ]),
    ];
    const numbers = [
      ["HP 3 → 2", "6 + 2 = 8"],
      ["Stamina 8 → 7", "resistance 5", "against 3"],
    ];
    await verdictOn(table, cards[1]);
    await expect(cardOf(player, cards[0])).toContainText("Major");
    await expect(cardOf(player, cards[1])).toContainText("Moderate hit");
    const expectShown = async (seat, isShown) => {
      for (const [index, card] of cards.entries()) {
        const shown = async () =>
          cardOf(seat, card)
            .innerHTML()
            .then((html) => numbers[index].filter((text) => html.includes(text)));
        await expect.poll(shown).toEqual(isShown ? numbers[index] : []);
      }
    };
    await expectShown(gm, true);
    await expectShown(player, false);
    await gm.page.evaluate(() => game.settings.set("hull-down", "revealStats", true));
    await expectShown(player, true);
  });
});
