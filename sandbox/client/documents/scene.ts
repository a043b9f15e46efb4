import { asData, type Data } from "../../shared/data.ts";
import { Grid, type Point } from "../canvas/grid.ts";
import { ArrayField, type DataField, NumberField } from "../data/fields.ts";
import { canvas, game } from "../state.ts";
import { only } from "../strict.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import type { Region } from "./region.ts";
import { anything, common, Defaults, Embedded, filed, flag, name, number, set, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare initial: Partial<Point & { scale: number }>;
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<Wall>;
  declare regions: DocumentCollection<Region>;
  declare levels?: DocumentCollection;

  static override defineSchema(): Record<string, DataField> {
    const grid = { type: 1, size: 100, distance: 1, units: "", color: "#000000", alpha: 0.2, ...game.system.grid };
    return {
      ...filed(),
      active: flag(),
      navigation: flag(true),
      navOrder: number(0),
      navName: text(),
      thumb: anything(),
      journal: anything(),
      width: number(3000),
      height: number(2000),
      padding: number(0),
      initial: new Defaults(),
      background: new Defaults({ src: null }),
      backgroundColor: text("#999999"),
      grid: new Defaults(grid),
      tokenVision: flag(true),
      fog: new Defaults(),
      environment: new Defaults(),
      ...only(14, { levels: new Embedded("Level") }),
      tokens: new Embedded("Token"),
      walls: new Embedded("Wall"),
      regions: new Embedded("Region"),
    };
  }

  protected override _initialize(): void {
    super._initialize();
    this.grid = new Grid(asData(this._source.grid));
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  get dimensions(): Record<"width" | "height" | `scene${"X" | "Y" | "Width" | "Height"}`, number> & Data {
    const { width, height, grid } = this;
    const { size, distance, units } = grid;
    const [sceneX = 0, sceneY = 0] = [width, height].map((side) => Math.ceil((side * this.padding) / size) * size);
    const whole = { width: width + 2 * sceneX, height: height + 2 * sceneY };
    const scale = { size, distance, units, distancePixels: size / distance };
    const rect = new PIXI.Rectangle(0, 0, whole.width, whole.height);
    const sceneRect = new PIXI.Rectangle(sceneX, sceneY, width, height);
    return { ...whole, ...scale, sceneX, sceneY, sceneWidth: width, sceneHeight: height, rect, sceneRect };
  }

  async view(): Promise<this> {
    await canvas.draw(this);
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  /** A world's first scene becomes the active one. */
  override async _preCreate(data: Data): Promise<void> {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const redrawn = ["grid", "width", "height", "padding", "background"].some((key) => key in changes);
    if (changes.active || (this.isView && redrawn)) void this.view();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void canvas.draw(null);
  }
}

export class Level extends Document {
  static override documentName = "Level";

  static override defineSchema(): Record<string, DataField> {
    return { ...common(), name: name(), elevation: new Defaults({ bottom: 0, top: 20 }), sort: number(0) };
  }
}

export class Wall extends Document {
  static override documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare light: number;
  declare sound: number;
  declare dir: number;
  declare door: number;
  declare ds: number;
  declare levels?: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    const sense = (): DataField => number(20, { choices: [0, 10, 20, 30, 40] });
    const oneOfThree = (): DataField => number(0, { choices: [0, 1, 2] });
    return {
      ...common(),
      ...only(14, { levels: set() }),
      c: new ArrayField(new NumberField({ required: true, nullable: false, integer: true }), { min: 4, max: 4 }),
      move: number(20, { choices: [0, 20] }),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: oneOfThree(),
      door: oneOfThree(),
      ds: oneOfThree(),
      threshold: new Defaults({ light: null, sight: null, sound: null, attenuation: false }),
    };
  }
}
