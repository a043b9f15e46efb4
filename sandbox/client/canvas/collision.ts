import type { Wall } from "../documents/scene.ts";
import { canvas } from "../state.ts";
import { unmodelled } from "../strict.ts";
import type { Point } from "./grid.ts";

type Sense = "move" | "sight" | "light" | "sound";
type Edge = { a: Point; b: Point; object: { document: Wall } } & Record<Sense, number>;
export type Collision = Point & { edges: Set<Edge> };

interface Config {
  type: Sense;
  mode?: "any" | "all" | "closest";
  level?: { id: string };
}

const LIMITED = 10;
const OPEN = 1;

/** How far along the ray it meets the wall, from 0 to 1. A wall through the origin, or along the ray, is not met. */
function crossing(from: Point, to: Point, { c: [ax, ay, bx, by], dir }: Wall): number | undefined {
  const side = (bx - ax) * (from.y - ay) - (by - ay) * (from.x - ax);
  const span = (to.x - from.x) * (by - ay) - (to.y - from.y) * (bx - ax);
  if (!side || !span || dir === (side > 0 ? 1 : 2)) return undefined;
  const alongRay = side / span;
  const alongWall = ((ax - from.x) * (to.y - from.y) - (ay - from.y) * (to.x - from.x)) / span;
  return alongRay > 0 && alongRay <= 1 && alongWall >= 0 && alongWall <= 1 ? alongRay : undefined;
}

/** Tests a ray against the walls of the scene being viewed. The first limited wall lets it through. */
export function testCollision(
  origin: Point,
  destination: Point,
  config: Config,
): boolean | Collision | Collision[] | null {
  const { type, mode = "all", level = canvas.level } = config;
  if (!canvas.scene) throw new Error("Collisions can be tested only on the scene being viewed.");
  if (!["move", "sight", "light", "sound"].includes(type)) unmodelled(`collisions of type "${type}"`);
  const [from, to] = [origin, destination].map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })) as [
    Point,
    Point,
  ];
  const points = new Map<string, Collision>();
  for (const wall of canvas.scene.walls) {
    const along = wall[type] && !(wall.door && wall.ds === OPEN) ? crossing(from, to, wall) : undefined;
    if (along === undefined || (wall.levels?.size && !wall.levels.has(level?.id ?? ""))) continue;
    const [x, y] = [Math.round(from.x + (to.x - from.x) * along), Math.round(from.y + (to.y - from.y) * along)];
    const point = points.get(`${x},${y}`) ?? { x, y, edges: new Set() };
    const { c, move, sight, light, sound } = wall;
    point.edges.add({
      a: { x: c[0], y: c[1] },
      b: { x: c[2], y: c[3] },
      move,
      sight,
      light,
      sound,
      object: { document: wall },
    });
    points.set(`${x},${y}`, point);
  }
  const distance = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
  const collisions = [...points.values()].sort((a, b) => distance(a) - distance(b));
  if (collisions[0] && [...collisions[0].edges].every((edge) => edge[type] === LIMITED)) collisions.shift();
  return mode === "any" ? collisions.length > 0 : mode === "closest" ? (collisions[0] ?? null) : collisions;
}
