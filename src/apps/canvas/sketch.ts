import type { Point } from "../../rules/index.ts";
import { COLOURS } from "./ink.ts";

const PADDING = 6;

/** Something to draw the overlay on. Its labels keep clear of one another. */
export class Sketch {
  readonly graphics: PIXI.Graphics;
  /** The size of a screen pixel in the scene. */
  readonly pixel: number;
  readonly #root: PIXI.Container;
  readonly #labels: PIXI.Rectangle[] = [];

  constructor(root: PIXI.Container, pixel: number) {
    this.#root = root;
    this.pixel = pixel;
    this.graphics = root.addChild(new PIXI.Graphics());
  }

  /** Writes on a dark plate: centred on the point, or wholly above (-1) or below (1) it. */
  label(words: string, at: Point, colour: number, lean: -1 | 0 | 1 = 0): void {
    const text = new PIXI.Text(words, {
      fontFamily: ["Signika", "sans-serif"],
      fontSize: 14,
      fill: COLOURS.plain,
      align: "center",
      wordWrap: true,
      breakWords: true,
      wordWrapWidth: 240,
    });
    text.resolution = 2;
    text.position.set(PADDING, PADDING / 2);
    const [width, height] = [text.width + 2 * PADDING, text.height + PADDING];
    const plate = this.#root.addChild(new PIXI.Graphics());
    plate.lineStyle(1.5, colour).beginFill(COLOURS.shadow, 0.88).drawRoundedRect(0, 0, width, height, 4).endFill();
    plate.addChild(text);
    plate.scale.set(this.pixel);

    const place = new PIXI.Rectangle(0, 0, width * this.pixel, height * this.pixel);
    const { left, right } = canvas.dimensions!.sceneRect;
    place.x = Math.max(left, Math.min(at.x - place.width / 2, right - place.width));
    place.y = at.y + (place.height * (lean - 1)) / 2;
    while (this.#labels.some((other) => other.intersects(place))) place.y += (lean || 1) * PADDING * this.pixel;
    this.#labels.push(place);
    plate.position.set(place.x, place.y);
  }
}
