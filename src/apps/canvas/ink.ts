import type { Point, Segment } from "../../rules/index.ts";

/** The canvas has no theme, so these are chosen to stand out on any map once edged in `shadow`. */
export const COLOURS = {
  shadow: 0x14171a,
  plain: 0xf4f1e8,
  good: 0x7fdc9c,
  minor: 0xffc93c,
  major: 0xff5f4d,
  hit: 0x5fe3ff,
};

/** Draws lines through each list of points, edged in dark so that they show on pale ground too. */
export function stroke(graphics: PIXI.Graphics, paths: Point[][], color: number, width: number): void {
  const passes = [
    { color: COLOURS.shadow, width: width * 1.9, alpha: 0.6 },
    { color, width, alpha: 1 },
  ];
  for (const pass of passes) {
    graphics.lineStyle({ ...pass, cap: PIXI.LINE_CAP.ROUND as never, join: PIXI.LINE_JOIN.ROUND as never });
    for (const path of paths) {
      path.forEach(({ x, y }, index) => (index === 0 ? graphics.moveTo(x, y) : graphics.lineTo(x, y)));
    }
  }
  graphics.lineStyle(0);
}

export function fill(graphics: PIXI.Graphics, outline: Point[], color: number, alpha: number = 1): void {
  graphics
    .beginFill(color, alpha)
    .drawPolygon(outline.flatMap(({ x, y }) => [x, y]))
    .endFill();
}

export function lengthOf({ a, b }: Segment): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point at a fraction of the way along, and so many pixels to the left: outwards, for the side of a hull. */
export function along(segment: Segment, fraction: number, aside: number = 0): Point {
  const { a, b } = segment;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const out = aside / (lengthOf(segment) || 1);
  return { x: a.x + dx * fraction + dy * out, y: a.y + dy * fraction - dx * out };
}

/** A segment cut into dashes, one to about every `period` pixels, with a dash at each end. */
export function dashes(segment: Segment, period: number): Point[][] {
  const DASH = 0.5;
  const count = Math.max(2, Math.round(lengthOf(segment) / period));
  const span = count - 1 + DASH;
  return Array.from({ length: count }, (_, at) => [along(segment, at / span), along(segment, (at + DASH) / span)]);
}
