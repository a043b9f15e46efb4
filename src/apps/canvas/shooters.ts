import { modelOf } from "../../data/actors/actor-model.ts";
import { berthOf } from "../../data/actors/seating.ts";
import { tokenOn } from "../../data/ref.ts";
import { armsOf, type Arm } from "../../combat/arms.ts";
import { mayAttack } from "../../combat/attack.ts";
import type { Shooter } from "../../combat/declare.ts";
import { t } from "../../platform/text.ts";
import { distanceText } from "../format.ts";

export type TokenShooter = Shooter & { token: TokenDocument };

/** What this user may attack with from a token: its own arms and, for a pilot or gunner, the vehicle's. */
export function shootersAt(token: TokenDocument): TokenShooter[] {
  const berth = token.actor && berthOf(token.actor, token.parent);
  const carrier = berth && berth.seat.role !== "passenger" && tokenOn(berth.vehicle.parent, token.parent);
  return [token, ...(carrier ? [carrier] : [])].flatMap(armed);
}

function armed(token: TokenDocument): TokenShooter[] {
  const model = modelOf(token.actor);
  if (!model || model.isWreck) return [];
  const actor = model.parent;
  return armsOf(actor)
    .filter((arm) => arm.ruleset === model.ruleset && mayAttack(actor, arm, game.user))
    .map((arm) => ({ actor, token, arm }));
}

export function rangeText({ range }: Arm, token: TokenDocument): string {
  return range === null ? t("Canvas.unlimited") : distanceText(range, token.parent!.grid.units);
}
