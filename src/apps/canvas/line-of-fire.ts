import { hullOf, shapeOf } from "../../battlefield/shapes.ts";
import type { SightLine } from "../../battlefield/survey.ts";
import { declare, type Line } from "../../combat/declare.ts";
import { SkirmishVehicleModel } from "../../data/actors/skirmish-vehicle.ts";
import { explain } from "../../platform/refusal.ts";
import { t } from "../../platform/text.ts";
import { corners, fieldOfFireOutline, side, type Point } from "../../rules/index.ts";
import { distanceText } from "../format.ts";
import { along, COLOURS, dashes, fill, stroke } from "./ink.ts";
import type { TokenShooter } from "./shooters.ts";
import type { Sketch } from "./sketch.ts";

type Measured = NonNullable<Line["measured"]>;
type IsInView = (token: TokenDocument) => boolean;

/** Draws the shot at one target, just as an attack would declare it. Of several arms, it shows the best placed. */
export function drawLineOfFire(
  sketch: Sketch,
  shooters: TokenShooter[],
  target: TokenDocument,
  isInView: IsInView,
): void {
  const lines = shooters.map((shooter) => declare(shooter, [{ target }]).lines[0]!);
  const { measured, reason } = lines.reduce((best, line) => (merit(line) > merit(best) ? line : best));
  if (!measured || measured.from === measured.to || !isInView(measured.to)) return;
  const { lines: sightLines, distance, cover } = measured.survey;
  const sight = sightLines.find(({ stop }) => !stop) ?? sightLines[0]!;
  const words = [distanceText(distance!, target.parent!.grid.units)];

  if (reason) {
    drawRefusal(sketch, sight, isInView);
    label(sketch, measured, `${words[0]}\n${explain(reason)}`, COLOURS.major);
    return;
  }
  stroke(sketch.graphics, [[sight.from, sight.to]], COLOURS.hit, 2.5 * sketch.pixel);
  sketch.graphics
    .beginFill(COLOURS.hit)
    .drawCircle(sight.to.x, sight.to.y, 5 * sketch.pixel)
    .endFill();
  if (measured.to.actor?.system instanceof SkirmishVehicleModel) {
    lightFacing(sketch, measured);
    words.unshift(t(`Facing.${measured.survey.facing}`));
  }
  if (cover > 0) words.push(t("Canvas.cover", { cover }));
  const able = lines.filter((line) => !line.reason).map(({ shot }) => shot.arm.name);
  const only = able.length < lines.length ? `\n${t("Canvas.only", { names: able.join(", ") })}` : "";
  label(sketch, measured, words.join(" · ") + only, COLOURS.hit);
}

/** How near a shot comes to being allowed. */
function merit({ reason, shot }: Line): number {
  const { inRange, inFieldOfFire } = shot.target.sighting;
  return reason ? Number(inRange) + Number(inRange && inFieldOfFire) : Infinity;
}

/** The bar lies just outside the hull, so that the facing's condition still shows. */
function lightFacing({ graphics, pixel }: Sketch, { to, survey }: Measured): void {
  const hull = hullOf(to);
  const edge = side(hull, survey.facing);
  fill(graphics, fieldOfFireOutline(hull, survey.facing, 26 * pixel), COLOURS.hit, 0.35);
  stroke(graphics, [[along(edge, 0, 6 * pixel), along(edge, 1, 6 * pixel)]], COLOURS.hit, 5 * pixel);
}

/** A dashed line. If sight is blocked, it ends in a cross, and any wreck in the way is outlined. */
function drawRefusal({ graphics, pixel }: Sketch, { from, to, stop, wrecks }: SightLine, isInView: IsInView): void {
  stroke(graphics, dashes({ a: from, b: stop ?? to }, 16 * pixel), COLOURS.major, 2.5 * pixel);
  if (!stop) return;
  for (const wreck of wrecks.slice(0, 1).filter(isInView)) {
    const outline = corners(hullOf(wreck));
    fill(graphics, outline, COLOURS.major, 0.2);
    stroke(graphics, [[...outline, outline[0]]], COLOURS.major, 2 * pixel);
  }
  const tip = (x: number, y: number): Point => ({ x: stop.x + 9 * x * pixel, y: stop.y + 9 * y * pixel });
  const cross = [1, -1].map((slope) => [tip(-1, -slope), tip(1, slope)]);
  stroke(graphics, cross, COLOURS.major, 4 * pixel);
}

/** The label goes above or below the target, whichever is further from the attacker. */
function label(sketch: Sketch, { from, to }: Measured, words: string, colour: number): void {
  const shape = shapeOf(to);
  const lean = hullOf(from).y < shape.y - 1 ? 1 : -1;
  const extent = "radius" in shape ? shape.radius : Math.max(...corners(shape).map(({ y }) => y - shape.y));
  sketch.label(words, { x: shape.x, y: shape.y + lean * (extent + 30 * sketch.pixel) }, colour, lean);
}
