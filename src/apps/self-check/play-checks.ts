import { isWreck } from "../../battlefield/shapes.ts";
import { wreckRecordOf } from "../../battlefield/wreck-look.ts";
import { CHARGE } from "../../combat/arms.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { requestOf } from "../../data/messages/request.ts";
import { refTo } from "../../data/ref.ts";
import { unhinderedMove } from "../../platform/generation.ts";
import { SYSTEM_ID } from "../../platform/text.ts";
import { becomes, same, skip, type Checks } from "./check.ts";
import type { Scratch } from "./scratch.ts";

const poolOf = (token: TokenDocument): number | undefined => modelOf(token.actor)?.pool.value;

async function boarded(scratch: Scratch): Promise<[car: TokenDocument, hero: TokenDocument]> {
  const [car, hero] = [await scratch.place("car", 10, 5), await scratch.place("hero", 11, 5)];
  await scratch.ask({ kind: "board", subject: refTo(car), seat: "pilot", character: refTo(hero) });
  await becomes(() => hero._source.width, 0.5);
  return [car, hero];
}

/** The main job, in both rulesets. */
export const PLAY_CHECKS: Checks = {
  async skirmish(scratch) {
    const [hunter, tank] = await scratch.duel();
    const [twin, squad] = [await scratch.place("tank", 4, 7), await scratch.place("squad", 14, 2)];
    const { src } = tank._source.texture;
    same(scratch.aim(hunter, tank).shot.target.sighting.facing, "front");
    const card = await scratch.attack(hunter, tank);
    await becomes(() => scratch.scene.walls.size, 4);
    same([poolOf(tank), poolOf(twin), tank._source.texture.src === src], [0, 1, false]);
    same((await card.renderHTML()).querySelector(".hd-card .hd-destroyed") !== null, true);
    await becomes(() => scratch.aim(hunter, squad).reason?.key, "wreckInTheWay");

    await scratch.undo(card);
    await becomes(() => [scratch.scene.walls.size, poolOf(tank), tank._source.texture.src], [0, 1, src]);
  },

  async heroic(scratch) {
    const [car, hero] = await boarded(scratch);
    const colossus = await scratch.place("colossus", 10, 9);
    const shot = requestOf(await scratch.attack(hero, colossus))!.ruling;
    same([shot.status, shot.reports[0]?.story.type], ["applied", "strike"]);
    const card = await scratch.attack(car, colossus, CHARGE);
    await becomes(() => [isWreck(car), scratch.scene.walls.size, hero._source.width, poolOf(hero)], [true, 4, 1, 0]);

    await scratch.undo(card);
    await becomes(() => [isWreck(car), scratch.scene.walls.size, hero._source.width, poolOf(hero)], [false, 0, 0.5, 6]);
  },

  async riders(scratch) {
    const [car, hero] = await boarded(scratch);
    const { x } = hero._source;
    await scratch.scene.createEmbeddedDocuments("Wall", [{ c: [1400, 0, 1400, 2000] }]);
    await car.update({ x: car._source.x + 800 }, unhinderedMove([car.id!]));
    await becomes(() => hero._source.x, x + 800);
  },

  async loan(scratch) {
    const player = game.users.find(({ isGM }) => !isGM) ?? skip("noPlayer");
    await scratch.actor("hero").update({ ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    const [car] = await boarded(scratch);
    const mayDrive = (): boolean => car.testUserPermission(player, "OWNER");
    await becomes(mayDrive, true);
    await scratch.ask({ kind: "board", subject: refTo(car), seat: "pilot", character: null });
    await becomes(mayDrive, false);
  },

  async reserve(scratch) {
    await scratch.scene.update({ flags: { [SYSTEM_ID]: { vehiclesReturn: true } } });
    const [hunter, tank] = await scratch.duel();
    await tank.actor!.update({ system: { notes: "kept" } });
    const card = await scratch.attack(hunter, tank);
    await becomes(() => scratch.scene.tokens.has(tank.id!), false);
    await scratch.undo(card);
    const back = scratch.scene.tokens.get(tank.id!)!;
    same([poolOf(back), foundry.utils.getProperty(back.actor!, "system.notes")], [1, "kept"]);
  },

  async turnOrder(scratch) {
    const tokens = [...(await scratch.duel()), await scratch.place("squad", 4, 4)];
    const combat = await scratch.combat();
    const entries = tokens.map(({ id, actorId }, index) => ({
      tokenId: id,
      actorId,
      sceneId: scratch.scene.id,
      initiative: 9 - index,
    }));
    await combat.createEmbeddedDocuments("Combatant", entries);
    await combat.startCombat();
    await tokens[1]!.actor!.update({ system: { hp: { value: 0 } } });
    await becomes(() => Boolean(wreckRecordOf(tokens[1]!)), true);
    await combat.nextTurn();
    same([combat.turn, combat.turns[1]?.isDefeated], [2, true]);
  },
};
