/** Reads what the system has drawn on a page's canvas. */
import type { Seat } from "./seat.ts";

export const INK = { plain: 0xf4f1e8, good: 0x7fdc9c, minor: 0xffc93c, major: 0xff5f4d, hit: 0x5fe3ff };

/** The overlay's labels, or the coloured lines of the overlay or of a token's marker, in scene pixels. */
function readDrawing(seat: Seat, token?: string) {
  return seat.page.evaluate((name) => {
    const owner = name ? canvas.tokens.placeables.find(({ document }) => document.name === name) : canvas.interface;
    const root = owner.getChildByName(name ? "hullDown.dressing" : "hullDown.overlay");
    const [graphics, ...rest] = root?.children ?? [];
    const inScene = (x, y) => canvas.stage.toLocal({ x, y }, graphics);
    const lines = (graphics?.geometry.graphicsData ?? [])
      .filter(({ lineStyle }) => lineStyle.visible && lineStyle.alpha === 1)
      .map(({ lineStyle, shape: { points } }) => ({
        colour: lineStyle.color,
        points: points.flatMap((x, at) => {
          const point = at % 2 === 0 && inScene(x, points[at + 1]);
          return point ? [[Math.round(point.x), Math.round(point.y)]] : [];
        }),
      }));
    return { lines, names: rest.map((child) => (name ? child.name : child.children[0].text)) };
  }, token);
}

export const labels = async (seat: Seat) => (await readDrawing(seat)).names;
export const badges = async (seat: Seat, token: string) => (await readDrawing(seat, token)).names;

/** Each line as a list of [x, y]: those of one colour, or all. With a token, its marker's; else the overlay's. */
export async function lines(seat: Seat, { token, colour }: { token?: string; colour?: number } = {}) {
  const drawn = (await readDrawing(seat, token)).lines;
  return drawn.filter((line) => colour === undefined || line.colour === colour).map(({ points }) => points);
}

/** Starts a list of the texts that float up on a page, and returns a way to read it. */
export async function watchFloats(seat: Seat) {
  await seat.page.evaluate(() => {
    globalThis.floats = [];
    canvas.interface.on("childAdded", (child) => child instanceof PIXI.Text && floats.push(child.text));
  });
  return () => seat.page.evaluate(() => floats);
}
