import { mayAttack } from "../../combat/attack.ts";
import { currentTargets, declareOutright, shooterFor } from "../../combat/declare.ts";
import { rulesetOf } from "../../combat/rulesets.ts";
import type { Party } from "../../data/ref.ts";
import { attempt, refuse } from "../../platform/refusal.ts";
import { request } from "../request.ts";
import type { Preset } from "./choices.ts";
import { AttackDialog } from "./dialog.ts";

/** What every Attack button does. The dialog is skipped only if there is a target to fire at. */
export async function startAttack(
  party: Party,
  armId: string,
  { skipDialog, ...preset }: Preset & { skipDialog: boolean },
): Promise<void> {
  await attempt(async () => {
    const shooter = shooterFor(party, armId);
    const { actor, arm } = shooter;
    if (!mayAttack(actor, arm, game.user)) refuse("notOwner");
    const idle = rulesetOf(arm).whyIdle(actor, arm, game.user);
    if (idle) refuse(idle.key, idle.words);

    const { aims = currentTargets().map((target) => ({ target })) } = preset;
    if (skipDialog && aims.length > 0) await request(declareOutright(shooter, aims, preset));
    else await AttackDialog.open(shooter, preset);
  });
}
