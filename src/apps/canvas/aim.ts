import { currentTargets, shooterFor } from "../../combat/declare.ts";
import { rulesetOf } from "../../combat/rulesets.ts";
import { Refusal } from "../../platform/refusal.ts";
import { LIMITS } from "../../rules/index.ts";
import { drawFields } from "./field-of-fire.ts";
import { drawLineOfFire } from "./line-of-fire.ts";
import { currentPreview } from "./preview.ts";
import { shootersAt, type TokenShooter } from "./shooters.ts";
import { Sketch } from "./sketch.ts";

/** Draws what the user is aiming with and at. Every token is put to `isInView` before anything is drawn from it. */
export function drawAim(root: PIXI.Container, pixel: number, isInView: (token: TokenDocument) => boolean): void {
  const shooters = chosenShooters().filter(({ token }) => isInView(token));
  if (shooters.length === 0) return;
  const sketch = new Sketch(root, pixel);
  drawFields(sketch, shooters);
  for (const target of currentTargets().slice(0, LIMITS.targets)) {
    if (isInView(target)) drawLineOfFire(sketch, shooters, target, isInView);
  }
}

/** The arm that is being previewed, else all those that the one selected token can use now. */
function chosenShooters(): TokenShooter[] {
  const previewed = previewedShooter();
  if (previewed) return [previewed];
  const { controlled } = canvas.tokens!;
  const shooters = controlled.length === 1 ? shootersAt(controlled[0]!.document) : [];
  return shooters.filter(({ actor, arm }) => !rulesetOf(arm).whyIdle(actor, arm, game.user));
}

function previewedShooter(): TokenShooter | undefined {
  const preview = currentPreview();
  if (!preview) return undefined;
  try {
    const { token } = shooterFor(preview.actor, preview.armId);
    return token && shootersAt(token).find((each) => each.token === token && each.arm.id === preview.armId);
  } catch (error) {
    // The weapon is gone, or there is no telling which token is meant. The user hears why if they go on to attack.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
