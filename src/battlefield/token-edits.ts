import { unhinderedMove } from "../platform/generation.ts";
import { setDownSpot, type Circle, type Point, type Shape } from "../rules/index.ts";
import { barriersTo, hullOf, positionAt, segmentOf, shapeOf } from "./shapes.ts";

/** The update option that marks a write as the system's own upkeep. */
export const UPKEEP = "hullDownUpkeep";

/** Changes to the tokens of one scene, gathered so that they land in a single write or not at all. */
export class TokenEdits {
  readonly #scene: Scene;
  readonly #edits = new Map<string, object>();
  readonly #setDown: Circle[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(token: TokenDocument, changes: object): void {
    this.#edits.set(token.id!, foundry.utils.mergeObject(this.#edits.get(token.id!) ?? { _id: token.id }, changes));
  }

  /**
   * The position, for a token of that size, on free ground beside a vehicle and not through a wall (W6).
   * A token that is walled in stays where it is.
   */
  spotBeside(vehicle: TokenDocument, token: TokenDocument, size: { width: number; height: number }): Point {
    const { x, y } = hullOf(token);
    const pixels = token.getSize(size);
    const rider = { x, y, radius: Math.max(pixels.width, pixels.height) / 2 };
    const others: Shape[] = this.#scene.tokens.filter((other) => other !== token && other !== vehicle).map(shapeOf);
    const spot = setDownSpot(hullOf(vehicle), rider, {
      walls: barriersTo(token).map(segmentOf),
      occupied: [...others, ...this.#setDown],
    });
    this.#setDown.push({ ...rider, ...spot });
    return positionAt(token, spot ?? rider, size);
  }

  async write(): Promise<void> {
    if (this.#edits.size === 0) return;
    const options = { ...unhinderedMove([...this.#edits.keys()]), [UPKEEP]: true };
    await this.#scene.updateEmbeddedDocuments("Token", [...this.#edits.values()] as never, options as never);
  }
}
