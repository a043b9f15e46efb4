import type { SkirmishVehicleModel } from "../../../data/actors/skirmish-vehicle.ts";
import { systemPath, t } from "../../../platform/text.ts";
import { FACINGS, skirmish, type Condition, type Facing, type Thresholds } from "../../../rules/index.ts";
import { hullToken } from "../hull.ts";

interface Plate extends Thresholds {
  id: Facing;
  label: string;
  system: string;
  systemName: string;
  condition: Condition;
  turn: number;
  /** The points of its polygon. */
  plate: string;
}

/** Lengths are in the drawing's units, from the hull's centre. */
interface Diagram extends Record<"x" | "y" | "across" | "along" | "nose", number> {
  facings: Plate[];
  art: string | null | undefined;
}

/** The room that the hull may fill, the depth of an armour plate, and the gap around it, in the drawing's units. */
const ROOM = { width: 112, length: 150 };
const PLATE = 9;
const GAP = 4;
const NARROWEST = 24;

/** The turn that brings a plate drawn below the hull to each facing. The nose points down the screen (B1). */
const TURNS: Record<Facing, number> = { front: 0, right: 90, rear: 180, left: 270 };

/** The top-down drawing of the hull, and what stands at each of its facings. */
export function diagramView(vehicle: SkirmishVehicleModel): Diagram {
  const { width, height, texture } = hullToken(vehicle.parent);
  const scale = Math.min(ROOM.width / width, ROOM.length / height);
  const [across, along] = [Math.max(NARROWEST, width * scale), Math.max(NARROWEST, height * scale)];
  const { rules } = vehicle;

  const facings = FACINGS.map((id) => {
    const { system } = rules.facings[id];
    const isEnd = TURNS[id] % 180 === 0;
    return {
      id,
      label: t(`Facing.${id}`),
      system,
      systemName: vehicle.systemName(system),
      condition: rules.systems[system]!.condition,
      ...skirmish.thresholds(rules, id),
      turn: TURNS[id],
      plate: isEnd ? plate(across / 2, along / 2) : plate(along / 2, across / 2),
    };
  });

  // An SVG image can show neither a video nor a wildcard path.
  const isStill = /^[^*]+\.(?!webm|mp4|m4v|ogv)\w+$/i.test(texture.src ?? "");
  const art = vehicle.isWreck ? systemPath("assets/wrecks/skirmish.svg") : isStill ? texture.src : vehicle.parent.img;
  return { facings, art, x: -across / 2, y: -along / 2, across, along, nose: along / 2 + GAP + PLATE + GAP };
}

/** A plate along a side that is `out` from the centre, with its ends cut at 45 degrees as the facings are (B3). */
function plate(halfSide: number, out: number): string {
  const [inner, outer] = [halfSide, halfSide + PLATE];
  return `${-inner},${out + GAP} ${inner},${out + GAP} ${outer},${out + GAP + PLATE} ${-outer},${out + GAP + PLATE}`;
}
