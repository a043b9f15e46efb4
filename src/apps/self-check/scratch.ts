import { declare, declareOutright, shooterFor, type Line } from "../../combat/declare.ts";
import { give, outcomeOf } from "../../combat/orders.ts";
import { post } from "../../combat/post.ts";
import type { Action } from "../../data/messages/action.ts";
import { requestOf } from "../../data/messages/request.ts";
import { derivedId } from "../../platform/ids.ts";
import { SYSTEM_ID, t } from "../../platform/text.ts";
import { becomes } from "./check.ts";

// The stats leave nothing to the dice: a dozen shots at Aim 5 all miss once in two thousand million volleys.
const CAST = {
  hunter: { type: "skirmishVehicle", system: { aim: 5 }, weapon: ["skirmishWeapon", { shots: 12, force: 50 }] },
  tank: { type: "skirmishVehicle", system: { shield: 4, hp: { max: 1 } } },
  squad: { type: "skirmishUnit" },
  car: { type: "heroicVehicle", system: { handling: 30, speed: 9, structure: { max: 3 } } },
  hero: { type: "heroicCharacter", system: { coordination: 30 }, weapon: ["heroicWeapon", { damage: 1 }] },
  colossus: { type: "heroicCharacter", system: { resistance: 50 } },
} as const;

export type Role = keyof typeof CAST;

// Fixed ids, so that a run which was cut short by closing the tab is cleared away by the next.
const SCENE_ID = derivedId("self-check scene");
const COMBAT_ID = derivedId("self-check combat");
const actorId = (role: string): string => derivedId(`self-check ${role}`);

/** A scene and some actors of the self-check's own. Nothing else in the world is touched. */
export class Scratch {
  readonly #viewed = canvas.scene;

  get scene(): Scene {
    return game.scenes.get(SCENE_ID)!;
  }

  actor(role: Role): Actor {
    return game.actors.get(actorId(role))!;
  }

  async build(): Promise<void> {
    await this.remove();
    const actors = Object.entries(CAST).map(([role, member]) => ({
      _id: actorId(role),
      name: t("SelfCheck.scratch", { role }),
      type: member.type,
      system: "system" in member ? structuredClone(member.system) : {},
      items: "weapon" in member ? [{ name: role, type: member.weapon[0], system: { ...member.weapon[1] } }] : [],
    }));
    await Actor.createDocuments(actors as never, { keepId: true });
    const scene = {
      _id: SCENE_ID,
      name: t("SelfCheck.title"),
      width: 3000,
      height: 2000,
      padding: 0,
      active: false,
      navigation: false,
      tokenVision: false,
      grid: { type: CONST.GRID_TYPES.SQUARE, size: 100, distance: 1 },
      flags: { [SYSTEM_ID]: { vehiclesReturn: false, wreckCover: 0 } },
    };
    await Scene.create(scene as never, { keepId: true });
    await this.scene.view();
    await becomes(() => canvas.ready && canvas.scene === this.scene, true);
  }

  /** Puts a token down with its top left corner at a grid space. */
  async place(role: Role, column: number, row: number, data: object = {}): Promise<TokenDocument> {
    const token = await this.actor(role).getTokenDocument({ x: column * 100, y: row * 100, ...data });
    const [placed] = await this.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await becomes(() => Boolean(placed?.object), true);
    return placed!;
  }

  /** A hunter that looks north at a tank. */
  async duel(): Promise<[hunter: TokenDocument, tank: TokenDocument]> {
    return [await this.place("hunter", 14, 14, { rotation: 180 }), await this.place("tank", 14, 7)];
  }

  async combat(): Promise<Combat> {
    return (await Combat.create({ _id: COMBAT_ID, scene: SCENE_ID }, { keepId: true }))!;
  }

  /** Asks for an action, out of the players' sight, and waits for the verdict. */
  async ask(action: Action): Promise<ChatMessage> {
    const message = await post(action, { privacy: "gm" });
    await outcomeOf(message);
    return message;
  }

  attack(attacker: TokenDocument, target: TokenDocument, armId: string = weaponOf(attacker)): Promise<ChatMessage> {
    return this.ask(declareOutright(shooterFor(attacker, armId), [{ target }]));
  }

  aim(attacker: TokenDocument, target: TokenDocument): Line {
    return declare(shooterFor(attacker, weaponOf(attacker)), [{ target }]).lines[0]!;
  }

  async undo(message: ChatMessage): Promise<void> {
    await give(message, "undo");
  }

  /** Empties the scene for the next check. A wreck's walls go with it. */
  async clear(): Promise<void> {
    const { scene } = this;
    await game.combats.get(COMBAT_ID)?.delete();
    await scene.deleteEmbeddedDocuments("Token", idsOf(scene.tokens.contents));
    await becomes(() => scene.walls.some((wall) => Boolean(wall.flags[SYSTEM_ID]?.wreck)), false);
    await scene.deleteEmbeddedDocuments("Wall", idsOf(scene.walls.contents));
    await scene.deleteEmbeddedDocuments("Region", idsOf(scene.regions.contents));
    await scene.update({ flags: { [SYSTEM_ID]: { vehiclesReturn: false } } });
  }

  /** Removes all that the self-check has made, in this run or an earlier one. */
  async remove(): Promise<void> {
    if (this.#viewed && this.#viewed.id !== SCENE_ID && canvas.scene !== this.#viewed) await this.#viewed.view();
    const isOurs = (message: ChatMessage): boolean =>
      String(requestOf(message)?.action.subject?.uuid).includes(SCENE_ID);
    await ChatMessage.deleteDocuments(idsOf(game.messages.filter(isOurs)));
    await game.combats.get(COMBAT_ID)?.delete();
    await game.scenes.get(SCENE_ID)?.delete();
    const actors = Object.keys(CAST).map(actorId);
    await Actor.deleteDocuments(actors.filter((id) => game.actors.has(id)));
  }
}

export function weaponOf(token: TokenDocument): string {
  return token.actor!.items.contents[0]!.id!;
}

function idsOf(documents: { id: string | null }[]): string[] {
  return documents.map(({ id }) => id!);
}
