/** A Heroic cast, and a way to play it without clicking. Unless a test says otherwise, every test is an even one. */
import type { Seat } from "./seat.ts";
import { actor, id, item } from "./world.ts";

type Data = Record<string, unknown>;

/** Each degree's least outcome. */
export const [FAILURE, MARGINAL, MODERATE, MAJOR, MASSIVE] = [-1, 0, 1, 3, 5];

const SEATS = [
  { id: "pilot", role: "pilot", exposure: "protected" },
  { id: "gunner", role: "gunner", exposure: "exposed" },
  { id: "back", role: "passenger", exposure: "protected" },
  { id: "boot", role: "passenger", exposure: "concealed" },
];

const uuid = (name: string) => `Actor.${id(name)}`;

export const weapon = (name: string, system: Data = {}) =>
  item(name, "heroicWeapon", { damage: 5, kind: "shooting", ...system });

export function hero(name: string, system: Data = {}, rest: Data = {}) {
  const items = [weapon("Gun"), weapon("Club", { kind: "bashing" })];
  const stats = { strength: 5, willpower: 15, stamina: { value: 20 }, ...system };
  return actor(name, "heroicCharacter", stats, { items, ...rest });
}

/** `aboard` names the character in each seat. Damage 5 gets exactly nothing through, and so still tests for an effect. */
export function car(name: string, { aboard = {}, structure = 5, ...system }: Data = {}, rest: Data = {}) {
  const occupants = Object.fromEntries(
    Object.entries(aboard as Record<string, string>).map(([seat, who]) => [seat, uuid(who)]),
  );
  const stats = { handling: 3, speed: 4, armor: 5, structure: { value: structure, max: structure }, ...system };
  const prototypeToken = { width: 2, height: 3, disposition: 0, ...(rest.prototypeToken as Data) };
  return actor(name, "heroicVehicle", { ...stats, seats: SEATS, occupants }, { ...rest, prototypeToken });
}

/** A combat in its first round, with these tokens in this order. */
export function combat(scene: { _id: string; tokens?: Data[] }, order: string[], rest: Data = {}) {
  const combatants = order.map((name, place) => ({
    _id: id(name),
    tokenId: id(name),
    actorId: scene.tokens!.find((token) => token.name === name)!.actorId,
    sceneId: scene._id,
    initiative: 20 - place,
  }));
  return { _id: id("combat"), scene: scene._id, active: true, round: 1, turn: 0, combatants, ...rest };
}

/** Two dice for each outcome: the tester's, then the opposing one. */
export const faces = (...outcomes: number[]) => outcomes.flatMap((by) => (by < 0 ? [1, 1 - by] : [1 + by, 1]));

/** A user who names parties by their token on the active scene, or else by their actor. */
export async function playAs(seat: Seat) {
  const { page, table } = seat;
  await page.evaluate(() => {
    globalThis.named = (name) => game.scenes.active?.tokens.getName(name) ?? game.actors.getName(name);
    globalThis.actorNamed = (name) => named(name).actor ?? named(name);
  });
  const settled = async <Result>(doing: Promise<Result>) => {
    const result = await doing;
    await table.settle();
    return result;
  };
  const card = (messageId: string) => page.locator(`#chat [data-card="${messageId}"]`);

  /** Posts a request as a button would, and returns its card's status, or the key of the reason for refusing it. */
  const ask = async (kind: string, subject: string, fields: Data = {}) => {
    const messageId = await page.evaluate(
      async ([action, parties]) => {
        const refs = Object.entries(parties).flatMap(([field, name]) =>
          name ? [[field, { uuid: named(name).uuid, name, hidden: false }]] : [],
        );
        const _id = foundry.utils.randomID();
        const system = { messageId: _id, action: { ...action, ...Object.fromEntries(refs) } };
        await ChatMessage.create({ _id, type: "request", system }, { keepId: true });
        return _id;
      },
      [
        { kind, ...fields },
        { subject, character: fields.character },
      ],
    );
    await page.waitForFunction((wanted) => !game.messages.get(wanted).system.isUnsettled, messageId, { polling: 20 });
    const { status, reasons } = await settled(page.evaluate((at) => game.messages.get(at).system.ruling, messageId));
    return status === "refused" ? reasons[0].key : status;
  };

  /** Attacks with dice that give these outcomes. Throws what the user is told if it is refused. */
  const attack = async (attacker: string, arm: string, target: string, outcomes: number[], options: Data = {}) => {
    const result = await settled(
      page.evaluate(
        async ([from, weapon, to, dice, { overrides, ...rest }]) => {
          sandbox.dice.forced.splice(0, Infinity, ...dice);
          const targets = [{ target: named(to), overrides: { fireAnyway: true, ...overrides } }];
          const { message, reports } = await game.system.api.attack({
            attacker: named(from),
            weapon,
            targets,
            ...rest,
          });
          return { id: message.id, reports };
        },
        [attacker, arm, target, faces(...outcomes), options] as const,
      ),
    );
    return { ...result, story: result.reports[0].story, card: card(result.id) };
  };

  return Object.assign(seat, {
    ask,
    attack,
    board: (character: string | null, vehicle: string, place: string) =>
      ask("board", vehicle, { seat: place, character }),
    undo: (messageId: string) => settled(page.evaluate(async (at) => void (await game.system.api.undo(at)), messageId)),
    repair: (name: string) =>
      settled(page.evaluate(async (who) => void (await game.system.api.repair({ target: named(who) })), name)),
    /** Reads a path under an actor's `system`, getters included. */
    read: (name: string, path: string) =>
      page.evaluate(([who, at]) => foundry.utils.getProperty(actorNamed(who).system, at), [name, path]),
    edit: (name: string, system: Data) =>
      settled(
        page.evaluate(async ([who, data]) => void (await actorNamed(who).update({ system: data })), [name, system]),
      ),
    aboard: (name: string) =>
      page.evaluate((who) => actorNamed(who).system.passengers.map(({ character }) => character.parent.name), name),
    tokenData: (name: string) => page.evaluate((who) => named(who).toObject(), name),
    editToken: (name: string, changes: Data) =>
      settled(page.evaluate(async ([who, data]) => void (await named(who).update(data)), [name, changes])),
    /** Calls one of the tracker's own commands, such as "nextTurn". */
    async track(...commands: string[]) {
      for (const command of commands) {
        await settled(page.evaluate(async (name) => void (await game.combats.contents[0][name]()), command));
      }
    },
    /** Waits until a GM's tab has been elected, after which nothing depends on a timer. */
    async onDuty() {
      await page.waitForFunction(() => game.settings.get("hull-down", "formatVersion") > 0, null, { polling: 20 });
      await table.settle();
    },
    async press(label: string, ...outcomes: number[]) {
      await page.evaluate((dice) => void sandbox.dice.forced.splice(0, Infinity, ...dice), faces(...outcomes));
      await settled(
        page
          .locator("#chat .hd-card")
          .getByRole("button", { name: new RegExp(`${label}$`) })
          .last()
          .click(),
      );
    },
    lastCard: page.locator("#chat .hd-card").last(),
    prompts: page.locator("#chat .hd-card").filter({ has: page.locator("> header", { hasText: "Off course" }) }),
  });
}

/** Opens a world and seats its GM. */
export async function openStreet(table: Seat["table"], world: Data, options: { canvas?: boolean } = {}) {
  await table.open(world);
  const gm = await playAs(await table.join("gm", options));
  await gm.onDuty();
  return gm;
}
