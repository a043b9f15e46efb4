/** A small world with one killing hit in each ruleset, and the means to ask for it and see what came of it. */
import type { Table } from "./practice-table.ts";
import type { Seat } from "./seat.ts";
import { expect } from "./table.ts";
import { actor, id, item, scene, token } from "./world.ts";

export const uuid = (name: string) => `Scene.${id("Field")}.Token.${id(name)}`;
export const ref = (name: string) => ({ uuid: uuid(name), name, hidden: false });

export function duelWorld(settings = {}) {
  const hull = { prototypeToken: { width: 1, height: 2 } };
  const gun = item("Gun", "skirmishWeapon", { shots: 3, force: 2 });
  const hunter = actor("Hunter", "skirmishVehicle", { aim: 4 }, { ...hull, owner: "player", items: [gun] });
  const cannon = item("Cannon", "skirmishWeapon", { shots: 3, force: 9 });
  const armour = (value: number) => ({ hp: { value, max: 3 }, shield: 4, resolve: 3 });
  const tank = actor("Tank", "skirmishVehicle", armour(1), { ...hull, items: [cannon] });
  const truck = actor("Truck", "skirmishVehicle", armour(3), hull);
  const hero = () => ({ strength: 4, willpower: 4, stamina: { value: 8 } });
  const pistol = item("Pistol", "heroicWeapon", { damage: 6 });
  const ada = actor("Ada", "heroicCharacter", hero(), { owner: "player", items: [pistol] });
  const bo = actor("Bo", "heroicCharacter", hero(), { owner: "player2" });
  const golem = actor("Golem", "heroicCharacter", { ...hero(), resistance: 5 });
  const occupants = { pilot: `Actor.${ada._id}`, passenger: `Actor.${bo._id}` };
  const van = actor("Van", "heroicVehicle", { speed: 6, armor: 1, structure: { value: 3, max: 7 }, occupants }, hull);
  const actors = [hunter, tank, truck, van, ada, bo, golem];
  const spots = [
    [300, 900],
    [300, 200],
    [700, 200],
    [1500, 400],
    [1500, 400],
    [1500, 500],
    [1500, 800],
  ];
  const tokens = actors.map((each, index) => token(each, { x: spots[index][0], y: spots[index][1] }));
  const combatants = [hunter, tank, van, golem].map(({ _id }, index) => ({
    _id,
    tokenId: _id,
    actorId: _id,
    sceneId: id("Field"),
    initiative: 9 - index,
  }));
  return {
    actors,
    scenes: [scene("Field", { tokens })],
    combats: [{ _id: id("Fight"), scene: id("Field"), active: true, round: 1, turn: 0, combatants }],
    settings,
  };
}

export const aimAt = (name: string, shots = 1, more = {}) => ({
  ref: ref(name),
  sighting: { distance: 1, inRange: true, inFieldOfFire: true, inSight: true, facing: "front", cover: 0 },
  shots,
  overrides: {},
  ...more,
});

export const attack = (attacker: string, weapon: string, targets: object[]) => ({
  kind: "attack",
  subject: ref(attacker),
  weapon: { id: weapon === "charge" ? weapon : id(weapon), name: weapon },
  targets,
  modifier: 0,
  calledShot: false,
});

/** Three Majors on a tank with 1 HP, and a charge that wrecks a van with two aboard. */
export const KILLS = {
  Skirmish: {
    victim: "Tank",
    action: attack("Hunter", "Gun", [aimAt("Tank", 3)]),
    dice: [
      [2, 2, 2],
      [6, 6, 6],
    ],
    before: { Tank: 1 },
    after: { Tank: 0 },
  },
  Heroic: {
    victim: "Van",
    action: attack("Van", "charge", [aimAt("Golem")]),
    dice: [
      [4, 3],
      [1, 1],
      [1, 6],
    ],
    before: { Golem: 8, Van: 3, Ada: 8, Bo: 8 },
    after: { Golem: 7, Van: 0, Ada: 3, Bo: 3 },
  },
};

/** Posts a request as anybody can from the console, with a D6 roll for each list of results. Returns its id. */
export function handMake(seat: Seat, action: unknown, dice: number[][] = [], more = {}): Promise<string> {
  return seat.page.evaluate(
    async ([action, dice, { faces = 6, ...more }]) => {
      const rolls = [];
      for (const results of dice) {
        sandbox.dice.forced.push(...results);
        rolls.push(await new Roll(`${results.length}d${faces}`).evaluate());
      }
      const _id = more._id ?? foundry.utils.randomID();
      const data = { _id, type: "request", content: "<p>Attack</p>", rolls, system: { messageId: _id, action } };
      return (await ChatMessage.create(foundry.utils.mergeObject(data, more), { keepId: true })).id;
    },
    [action, dice, more],
  );
}

export const cardOf = (seat: Seat, card: string) => seat.page.locator(`.chat-message[data-message-id="${card}"]`);
export const storedCard = (table: Table, card: string) => table.dump().messages.find(({ _id }) => _id === card);

/** Waits for a GM's verdict and the upkeep after it, then gives the status and any reason: "refused notOwner". */
export async function verdictOn(table: Table, card: string) {
  const isSettled = ({ author, system: { verdict } }) =>
    author.startsWith("gm") && verdict.status !== "waiting" && verdict.order === "none";
  await expect.poll(() => isSettled(storedCard(table, card)), { intervals: [25] }).toBe(true);
  await table.settle();
  const { status, reasons } = storedCard(table, card).system.verdict;
  return [status, ...reasons.map(({ key }) => key)].join(" ");
}

/** The HP, Structure or Stamina of some tokens, as a page has them. */
export function pools(seat: Seat, names: string[]) {
  const read = (names) => names.map((name) => [name, game.scenes.active.tokens.getName(name)?.actor.system.pool.value]);
  return seat.page.evaluate(read, names).then(Object.fromEntries);
}

/** Adds "<hook> <actor>" to a list whenever a public hook fires on this page, now and after any reload. */
export async function listen(seat: Seat, heard: string[] = []) {
  await seat.page.exposeFunction("heard", (line: string) => heard.push(line));
  const install = () => {
    if (!globalThis.Hooks) return void setTimeout(install);
    for (const hook of ["attackRolled", "preDamage", "damaged", "destroyed"]) {
      Hooks.on(`hullDown.${hook}`, ({ actor }) => void globalThis.heard(`${hook} ${actor?.name ?? ""}`.trim()));
    }
  };
  const script = `{ const install = ${String(install)}; install(); }`;
  await seat.page.addInitScript(script);
  await seat.page.evaluate(script);
  return heard;
}

export const shot = attack("Hunter", "Gun", [aimAt("Truck")]);
/** A lock, then a total of 8: a Major on the truck. */
export const MAJOR = [[2], [6]];

export const WHOLE = { Tank: 1, Truck: 3, Golem: 8 };
export const hp = (seat) => pools(seat, Object.keys(WHOLE));

/** Calls the API, and gives the status or what it was refused with. */
export const call = (seat, name, given) =>
  seat.page.evaluate(
    ([name, given]) =>
      game.system.api[name](given).then(
        ({ status }) => status,
        ({ message }) => message,
      ),
    [name, given],
  );

export async function sit(table, users = ["gm", "player"], world = duelWorld()) {
  await table.open(world);
  return Promise.all(users.map((user) => table.join(user)));
}
