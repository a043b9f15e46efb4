import type { Ruleset } from "../rules/index.ts";
import type { Arm } from "./arms.ts";
import { HEROIC, type HeroicChances } from "./heroic/ruleset.ts";
import type { Hit } from "./hooks.ts";
import type { RulesetPlay } from "./ruleset.ts";
import { SKIRMISH, type SkirmishChances } from "./skirmish/ruleset.ts";

export type Chances = SkirmishChances | HeroicChances;

/** The ruleset that an arm or a hit belongs to. */
export function rulesetOf({ ruleset }: { ruleset: Ruleset }): RulesetPlay<Arm, Hit, Chances> {
  return { skirmish: SKIRMISH, heroic: HEROIC }[ruleset];
}
