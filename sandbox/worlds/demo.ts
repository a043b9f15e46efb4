import type { PackActor } from "../../packs/actors.ts";
import type { PackScene } from "../../packs/scenes.ts";
import { idOf } from "../../packs/sources.ts";

const PLAYER = "player0000000000";
const PLAYER_2 = "player2000000000";
const OWNER = 3;

const BATTLE = idOf("skirmish", "scene");
const CHASE = idOf("heroic", "scene");

/** Who owns what, by key in the pack sources. The rest is the GM's. */
const FORCES = {
  [PLAYER]: ["bulwark", "longspur", "skitter", "heron", "tank-stalkers", "rifle-squad", "switchback", "big-ballast"],
  [PLAYER_2]: ["lady-lodestone"],
};

/** A vehicle acts on its pilot's turn, so only the characters take turns. */
const TURN_ORDER = ["switchback", "madame-misfire", "lady-lodestone", "doctor-gridlock", "scrapjaw", "big-ballast"];

/** What to click first, by scene id. */
export const hints: Record<string, string> = {
  [BATTLE]:
    "Point at the sand-coloured half-track on the road and press T to target it. " +
    "Then right-click the green Bulwark tank that faces it, and fire the Battle Cannon.",
  [CHASE]:
    "Right-click Switchback, the hero beside the finned car, and board the Nightjar as its pilot. " +
    "Then point at the red getaway car and press T, right-click her again, and fire the Pulse Cannon.",
};

function withOwners(actor: PackActor): object {
  const owners = Object.entries(FORCES).filter(([, keys]) => keys.some((key) => idOf(key) === actor._id));
  return { ...actor, ownership: { default: 0, ...Object.fromEntries(owners.map(([user]) => [user, OWNER])) } };
}

/** The compendium's two scenes and the actors on them, as a GM would set them up for two players. */
export default function demo(packs: Record<string, object[]>): Record<"actors" | "scenes" | "combats", object[]> {
  const scenes = (packs.scenes as PackScene[]).toSorted((a, b) => Number(b._id === BATTLE) - Number(a._id === BATTLE));
  const placed = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const actors = [packs["skirmish-forces"], packs["heroic-cast"]].flat() as PackActor[];
  const combatants = TURN_ORDER.map((key, turn) => ({
    _id: idOf("combatant", key),
    actorId: idOf(key),
    tokenId: idOf("token", key),
    sceneId: CHASE,
    initiative: 11 - turn,
  }));
  return {
    actors: actors.filter(({ _id }) => placed.has(_id)).map(withOwners),
    scenes: scenes.map((scene) => ({ ...scene, active: scene._id === BATTLE, ownership: { default: 2 } })),
    combats: [{ _id: idOf("combat"), scene: CHASE, active: true, combatants }],
  };
}
