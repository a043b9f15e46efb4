import { hullOf } from "../../battlefield/shapes.ts";
import { COVER_BEHAVIOR } from "../../data/cover.ts";
import { collisionLevel, wallLevels } from "../../platform/generation.ts";
import { setting } from "../../platform/settings.ts";
import { facingToward, type Point } from "../../rules/index.ts";
import { becomes, same, skip, type Checks } from "./check.ts";
import type { Scratch } from "./scratch.ts";

/** A wreck whose hull runs from (1400, 700) to (1600, 1000). */
async function wreck(scratch: Scratch): Promise<TokenDocument> {
  const tank = await scratch.place("tank", 14, 7);
  await tank.actor!.update({ system: { hp: { value: 0 } } });
  await becomes(() => scratch.scene.walls.size, 4);
  return tank;
}

/** Moves a token as a drag would with Foundry's automatic rotation on. */
async function drive(token: TokenDocument, to: Point): Promise<void> {
  await token.move(to, { autoRotate: true, animate: false } as never);
}

/** What the system assumes about tokens, walls and regions. */
export const CANVAS_CHECKS: Checks = {
  async rotation(scratch) {
    const squad = await scratch.place("squad", 10, 10, { lockRotation: false, rotation: 180 });
    // Foundry turns a token to face the way that it went, so the rules must find its front there.
    for (const to of [
      { x: 1000, y: 1300 },
      { x: 700, y: 1300 },
    ]) {
      const from = hullOf(squad);
      await drive(squad, to);
      const hull = hullOf(squad);
      same(facingToward(hull, { x: 2 * hull.x - from.x, y: 2 * hull.y - from.y }), "front");
    }
    same(squad._source.rotation, 90);
  },

  async keepsFacing(scratch) {
    if (setting("turnToHeading")) skip("turnToHeading");
    const tank = await scratch.place("tank", 14, 7);
    await drive(tank, { x: 1000, y: 700 });
    same([tank._source.x, tank._source.rotation], [1000, 0]);
  },

  async destination(scratch) {
    const [hunter, tank] = await scratch.duel();
    await tank.update({ x: 400, y: 1400 });
    same(scratch.aim(hunter, tank).shot.target.sighting.facing, "left");
  },

  async ring(scratch) {
    const tank = await wreck(scratch);
    const stops = (type: "sight" | "move", y: number): boolean =>
      CONFIG.Canvas.polygonBackends[type].testCollision(
        { x: 1500, y: 1500 },
        { x: 1500, y },
        { type, mode: "any", ...collisionLevel(tank) },
      );
    await becomes(() => [stops("sight", 850), stops("sight", 300), stops("move", 850)], [false, true, true]);
    const { levels } = scratch.scene.walls.contents[0]!.toObject() as { levels?: string[] };
    same(levels, wallLevels(tank).levels);
  },

  async wreckMoves(scratch) {
    const tank = await wreck(scratch);
    await drive(tank, { x: 400, y: 700 });
    await becomes(() => Math.max(...scratch.scene.walls.map(({ c }) => c[0])) < 800, true);
    same(tank._source.x, 400);
  },

  async untargetable(scratch) {
    const [tank, squad] = [await wreck(scratch), await scratch.place("squad", 4, 4)];
    for (const token of [squad, tank]) token.object!.setTarget(true, { releaseOthers: false });
    await becomes(() => [squad, tank].map((token) => game.user.targets.has(token.object!)), [true, false]);
  },

  async hexes(scratch) {
    const { scene } = scratch;
    const isDrawnWith = async (type: CONST.GRID_TYPES): Promise<void> => {
      await scene.update({ grid: { type } });
      await becomes(() => canvas.ready && canvas.grid?.type === type, true);
    };
    try {
      await isDrawnWith(CONST.GRID_TYPES.HEXODDR);
      const tank = await scratch.place("tank", 14, 7);
      const { x, y, width, length } = hullOf(tank);
      const { center, w, h } = tank.object!;
      same([x, y, width, length].map(Math.round), [center.x, center.y, w, h].map(Math.round));
    } finally {
      await isDrawnWith(CONST.GRID_TYPES.SQUARE);
    }
  },

  async hud(scratch) {
    const { object } = await scratch.place("hunter", 14, 14);
    const hud = canvas.tokens!.hud as unknown as foundry.applications.api.ApplicationV2 & {
      bind(token: object): Promise<void>;
    };
    try {
      await hud.bind(object!);
      await becomes(() => hud.element.querySelector("[class*=hd-]") !== null, true);
    } finally {
      await hud.close();
    }
  },

  async cover(scratch) {
    const [hunter, tank] = await scratch.duel();
    const shapes = [{ type: "rectangle", x: 1300, y: 600, width: 400, height: 500 }];
    const behaviors = [{ type: COVER_BEHAVIOR, system: { cover: 2 } }];
    await scratch.scene.createEmbeddedDocuments("Region", [{ name: "Cover", shapes, behaviors }] as never);
    await becomes(() => scratch.aim(hunter, tank).shot.target.sighting.cover, 2);
  },
};
