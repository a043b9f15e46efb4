import type { Data } from "../../shared/data.ts";

export interface Point {
  x: number;
  y: number;
}

/** A hexagon is `size` across its flats, and this much more across its points. */
const POINT_TO_POINT = 2 / Math.sqrt(3);

/** Types: 0 gridless, 1 square, 2 and 3 rows of hexagons, 4 and 5 columns of them. */
export class Grid {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly color: string;
  declare readonly alpha: number;
  readonly isGridless: boolean;
  readonly isSquare: boolean;
  readonly isHexagonal: boolean;
  readonly columns: boolean;
  readonly sizeX: number;
  readonly sizeY: number;

  constructor(source: Data) {
    Object.assign(this, source);
    this.isGridless = source.type === 0;
    this.isSquare = source.type === 1;
    this.isHexagonal = Number(source.type) > 1;
    this.columns = Number(source.type) > 3;
    this.sizeX = Number(source.size) * (this.columns ? POINT_TO_POINT : 1);
    this.sizeY = Number(source.size) * (this.isHexagonal && !this.columns ? POINT_TO_POINT : 1);
  }
}

/** Pixels covered by a token. Hexagons interlock, so each one after the first adds three quarters of its length. */
export function footprint(grid: Grid, width: number, height: number): { width: number; height: number } {
  const interlocked = (spaces: number): number => 0.75 * Math.floor(spaces) + 0.5 * (spaces % 1) + 0.25;
  return {
    width: grid.sizeX * (grid.columns ? interlocked(width) : width),
    height: grid.sizeY * (grid.isHexagonal && !grid.columns ? interlocked(height) : height),
  };
}

/** Tokens snap on square grids only. */
export function snap(grid: Grid, { x, y }: Point): Point {
  const step = grid.isSquare ? grid.size : 1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}
