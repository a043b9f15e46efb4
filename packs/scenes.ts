import { type PackActor, type Side, SIDES } from "./actors.ts";
import { seatId } from "./heroic/cast.ts";
import { art, idOf, readSource } from "./sources.ts";
import { type CoverSource, GRID, regionOf, type WallSource, wallsOf } from "./terrain.ts";
import type { Ruleset } from "./weapons.ts";

interface Placement {
  actor: string;
  at: [number, number];
  rotation?: number;
  side?: Side;
  riders?: string[];
}

interface SceneSource {
  name: string;
  map: string;
  size: [number, number];
  grid: { distance: number; units: string };
  walls: WallSource[];
  cover: CoverSource[];
  tokens: Placement[];
}

export type PackToken = PackActor["prototypeToken"] & { _id: string; actorId: string; x: number; y: number };
export type PackScene = { _id: string; name: string; tokens: PackToken[]; [field: string]: unknown };

/** A placed actor's token, then those of its riders. */
function tokensOf({ actor, at: [x, y], rotation = 0, side, riders = [] }: Placement, actors: PackActor[]): PackToken[] {
  const prototype = actors.find(({ _id }) => _id === idOf(actor))?.prototypeToken;
  if (!prototype) throw new Error(`A scene places "${actor}", which is in no pack.`);
  const _id = idOf("token", actor);
  const occupants = Object.fromEntries(riders.map((rider, seat) => [seatId(seat), `Actor.${idOf(rider)}`]));
  const token = {
    ...prototype,
    _id,
    actorId: idOf(actor),
    x: Math.round((x - prototype.width / 2) * GRID),
    y: Math.round((y - prototype.height / 2) * GRID),
    rotation,
    disposition: side ? SIDES[side] : prototype.disposition,
    delta: { _id, system: riders.length > 0 ? { occupants } : {} },
  };
  return [token, ...riders.flatMap((rider) => tokensOf({ actor: rider, at: [x, y] }, actors))];
}

/** A ruleset's scene, in daylight and with its forces placed. With no padding, the map's corner is the origin. */
export function scene(ruleset: Ruleset, actors: PackActor[]): PackScene {
  const { name, map, size, grid, walls, cover, tokens } = readSource<SceneSource>(`${ruleset}/scene`);
  return {
    _id: idOf(ruleset, "scene"),
    name,
    width: size[0] * GRID,
    height: size[1] * GRID,
    padding: 0,
    background: { src: art(`maps/${map}`) },
    thumb: art(`maps/${map}`),
    grid: { type: 1, size: GRID, alpha: 0.1, ...grid },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    walls: walls.flatMap(wallsOf),
    regions: cover.map(regionOf),
    tokens: tokens.flatMap((placement) => tokensOf(placement, actors)),
  };
}
