import type { Data } from "../../shared/data.ts";
import type { Point } from "../canvas/grid.ts";
import type { DataField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { only, unmodelled } from "../strict.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { common, Defaults, Embedded, flag, list, name, number, set, stamped, subtype, text } from "./schema.ts";

type Shape = Record<"x" | "y" | "width" | "height" | "radius" | "radiusX" | "radiusY", number> & {
  type: string;
  points: number[];
  rotation?: number;
  hole?: boolean;
};

export function outline(shape: Shape): InstanceType<(typeof PIXI)["Rectangle" | "Ellipse" | "Polygon"]> {
  const { type, x, y } = shape;
  if (shape.rotation) unmodelled("turned Region shapes");
  if (type === "rectangle") return new PIXI.Rectangle(x, y, shape.width, shape.height);
  if (type === "circle") return new PIXI.Ellipse(x, y, shape.radius, shape.radius);
  if (type === "ellipse") return new PIXI.Ellipse(x, y, shape.radiusX, shape.radiusY);
  return type === "polygon" ? new PIXI.Polygon(shape.points) : unmodelled(`Region shapes of type "${type}"`);
}

export class Region extends Document {
  static override documentName = "Region";
  declare readonly parent: Scene;
  declare color: string;
  declare visibility: number;
  declare shapes: Shape[];
  declare elevation: { bottom: number | null; top: number | null };
  declare behaviors: DocumentCollection<RegionBehavior>;
  declare levels?: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...common(),
      ...only(14, { levels: set() }),
      name: name(),
      color: text("#4fb56a"),
      shapes: list(),
      elevation: new Defaults({ bottom: null, top: null }),
      behaviors: new Embedded("RegionBehavior"),
      visibility: number(0),
      locked: flag(),
    };
  }

  testPoint({ x, y, elevation }: Point & { elevation: number }): boolean {
    const { bottom, top } = this.elevation;
    if (!(elevation >= (bottom ?? -Infinity) && elevation <= (top ?? Infinity))) return false;
    const topmost = this.shapes.findLast((shape) => outline(shape).contains(x, y));
    return topmost !== undefined && !topmost.hole;
  }

  override _onDescendantWrite(): void {
    this.render();
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";

  static override defineSchema(): Record<string, DataField> {
    return { ...stamped(), ...subtype("RegionBehavior"), name: text(), disabled: flag() };
  }

  get region(): Document | null {
    return this.parent;
  }
}

export class RegionBehaviorType extends TypeDataModel {
  static events: Data = {};

  protected override _configure(): void {
    if (Object.keys((this.model as typeof RegionBehaviorType).events).length) unmodelled("Region events");
  }
}
