import { wallLevels } from "../platform/generation.ts";
import { derivedId } from "../platform/ids.ts";
import { SYSTEM_ID } from "../platform/text.ts";
import { corners } from "../rules/index.ts";
import { hullOf } from "./shapes.ts";

interface RingWall {
  _id: string;
  c: number[];
  [field: string]: unknown;
}

// Foundry's restriction levels. The constants that name them differ between v13 and v14; the numbers do not.
const NONE = 0;
const LIMITED = 10;
const NORMAL = 20;

const SIDES = [0, 1, 2, 3];

function wallId(tokenId: string, side: number): string {
  return derivedId(`wreck ${tokenId} ${side}`);
}

/** The id of the wreck that a wall was made for. */
export function ringOwner(wall: WallDocument): string | undefined {
  return wall.flags[SYSTEM_ID]?.wreck ?? undefined;
}

/** The wreck that this wall rings, if it is such a wall. */
export function wreckBehind(wall: unknown): TokenDocument | undefined {
  return wall instanceof WallDocument ? wall.parent?.tokens.get(ringOwner(wall) ?? "") : undefined;
}

/** A copy that a GM makes of a wreck's wall is the GM's own wall. */
export function disownCopy(wall: WallDocument): void {
  const owner = ringOwner(wall);
  if (owner && !SIDES.some((side) => wallId(owner, side) === wall._id)) {
    wall.updateSource({ flags: { [SYSTEM_ID]: { wreck: null } } });
  }
}

/**
 * Four walls along the turned hull. They are limited for sight and light, so a ray enters the ring and stops on the
 * way out: the wreck is seen, and what lies behind it is not (W3, W6).
 */
function ringAround(wreck: TokenDocument): RingWall[] {
  const points = corners(hullOf(wreck));
  return SIDES.map((side) => {
    const [a, b] = [points[side]!, points[(side + 1) % SIDES.length]!];
    return {
      _id: wallId(wreck.id!, side),
      // Adding 0 turns -0 into 0, which is what comes back from storage.
      c: [a.x, a.y, b.x, b.y].map((value) => Math.round(value) + 0),
      move: NORMAL,
      sight: LIMITED,
      light: LIMITED,
      sound: NONE,
      dir: 0,
      door: 0,
      flags: { [SYSTEM_ID]: { wreck: wreck.id } },
      ...wallLevels(wreck),
    };
  });
}

function matches(wall: WallDocument, { flags: _flags, ...wanted }: RingWall): boolean {
  const stored = wall._source as unknown as Record<string, unknown>;
  return Object.entries(wanted).every(([field, value]) => String(stored[field]) === String(value));
}

/**
 * Writes the difference between the rings that these wrecks should have and the rings on the scene.
 * @param only  Looks at the rings of these tokens alone.
 */
export async function ringWrecks(scene: Scene, wrecks: TokenDocument[], only?: TokenDocument[]): Promise<void> {
  const wanted = new Map(wrecks.flatMap(ringAround).map((wall) => [wall._id, wall]));
  const stray: string[] = [];
  const wrong: RingWall[] = [];
  const ringOf = ({ id }: TokenDocument): WallDocument[] =>
    SIDES.flatMap((side) => scene.walls.get(wallId(id!, side)) ?? []);
  for (const wall of only ? new Set(only.flatMap(ringOf)) : scene.walls) {
    if (!ringOwner(wall)) continue;
    const ideal = wanted.get(wall.id!);
    if (!ideal) stray.push(wall.id!);
    else if (!matches(wall, ideal)) wrong.push(ideal);
  }
  const missing = [...wanted.values()].filter(({ _id }) => !scene.walls.has(_id));

  if (stray.length > 0) await scene.deleteEmbeddedDocuments("Wall", stray);
  if (wrong.length > 0) await scene.updateEmbeddedDocuments("Wall", wrong as never);
  if (missing.length > 0) await scene.createEmbeddedDocuments("Wall", missing as never, { keepId: true });
}
