import type { HeroicArm, SkirmishArm } from "../combat/arms.ts";
import { t } from "../platform/text.ts";

type Traits = Pick<SkirmishArm, "ruleset" | "die" | "sustained" | "grievous"> | HeroicArm;

/** The special rules that a weapon has, in words. */
export function traitsOf(arm: Traits): string[] {
  const traits =
    arm.ruleset === "skirmish"
      ? [
          arm.die !== 6 && t("Trait.die", { faces: arm.die }),
          arm.sustained > 0 && t("Trait.sustained", { points: arm.sustained }),
          arm.grievous && t("Trait.grievous"),
        ]
      : [arm.bleeding && t("Trait.bleeding"), arm.draining && t("Trait.draining")];
  return traits.filter((trait) => trait !== false);
}
