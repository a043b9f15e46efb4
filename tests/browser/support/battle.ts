/** A small Skirmish battle: the player's Hunter looks north at the GM's Tank, with a Truck behind that. */
import type { Seat } from "./seat.ts";
import { actor, item, scene, token } from "./world.ts";

type Data = Record<string, unknown>;

export const cannon = item("Cannon", "skirmishWeapon", { shots: 1, force: 2, range: 30 });
const gatling = item("Gatling", "skirmishWeapon", { shots: 4, force: 2, range: 30 });
const size = (width: number, height: number) => ({ prototypeToken: { width, height } });

export const hunter = actor(
  "Hunter",
  "skirmishVehicle",
  { aim: 4 },
  { owner: "player", items: [cannon, gatling], ...size(2, 3) },
);
export const tank = actor("Tank", "skirmishVehicle", { shield: 4, resolve: 3, hp: { value: 3, max: 3 } }, size(2, 3));
export const truck = actor("Truck", "skirmishVehicle", { shield: 2, resolve: 2, hp: { value: 1, max: 1 } }, size(1, 2));
export const squad = actor("Squad", "skirmishUnit", { resolve: 2, hp: { value: 4, max: 4 } });

export const at = {
  hunter: { x: 1400, y: 1400, rotation: 180 },
  tank: { x: 1400, y: 700 },
  truck: { x: 1450, y: 200 },
};

/** `tokens` are added to the three; anything else overrides the scene, or with `world`, the world. */
export function battle({ tokens = [], world = {}, ...overrides }: { tokens?: Data[]; world?: Data } & Data = {}) {
  const placed = [token(hunter, at.hunter), token(tank, at.tank), token(truck, at.truck), ...tokens];
  const unique = [...new Map(placed.map((each) => [each._id, each])).values()];
  return { actors: [hunter, tank, truck, squad], scenes: [scene("Field", { tokens: unique, ...overrides })], ...world };
}

/** What a token's actor has stored, and how the token stands. */
export function read(seat: Seat, name: string) {
  return seat.page.evaluate((wanted) => {
    const found = game.scenes.active.tokens.getName(wanted);
    if (!found) return undefined;
    const { x, y, rotation, elevation, texture, sight } = found._source;
    const { hp, shieldLoss, conditions } = found.actor.system.state;
    return { hp, shieldLoss, conditions, x, y, rotation, elevation, art: texture.src, sees: sight.enabled };
  }, name);
}

/** The corners of the scene's walls, each as "x,y", sorted. */
export function wallCorners(seat: Seat, sceneName = "Field") {
  return seat.page.evaluate(
    (name) =>
      game.scenes
        .getName(name)
        .walls.map(({ c }) => `${c[0]},${c[1]}`)
        .sort(),
    sceneName,
  );
}

/** Calls the macro API with tokens named by name. A refusal comes back as `{ error }`. */
export function call(seat: Seat, method: "attack" | "applyLocks" | "repair", options: Data) {
  return seat.page.evaluate(
    async ([name, given]) => {
      const { tokens } = game.scenes.active;
      const targets = given.targets?.map((who) =>
        who.target ? { ...who, target: tokens.getName(who.target) } : tokens.getName(who),
      );
      const found = { attacker: tokens.getName(given.attacker), target: tokens.getName(given.target), targets };
      try {
        const { status, reports, message } = await game.system.api[name]({ ...given, ...found });
        return { status, reports, id: message.id };
      } catch (error) {
        return { error: error.message };
      }
    },
    [method, options] as const,
  );
}

export const shoot = (seat: Seat, targets = ["Tank"], weapon = "Cannon") =>
  call(seat, "attack", { attacker: "Hunter", weapon, targets });

export const destroy = (gm: Seat, target: string) =>
  call(gm, "applyLocks", { target, count: 3, criticals: 3, force: 20 });

/** Opens the attack dialog as a hotbar macro does. */
export async function openAttack(seat: Seat, attacker = "Hunter", weapon = "Cannon") {
  await seat.page.evaluate(
    ([name, arm]) =>
      game.system.api.attack({ attacker: game.scenes.active.tokens.getName(name), weapon: arm, dialog: true }),
    [attacker, weapon],
  );
  return seat.page.locator(".hd-attack");
}

/** One of the dialog's measurements, such as "Range". */
export function fact(dialog, label: string) {
  return dialog
    .locator(".hd-facts div")
    .filter({ has: dialog.page().getByText(label, { exact: true }) })
    .locator("dd");
}

export function update(seat: Seat, name: string, changes: Data, of: "token" | "actor" = "token") {
  return seat.page.evaluate(
    async ([wanted, data, which]) => {
      const found = game.scenes.active.tokens.getName(wanted);
      await (which === "actor" ? found.actor : found).update(data);
    },
    [name, changes, of] as const,
  );
}
