export const RULESETS = ["skirmish", "heroic"] as const;
export type Ruleset = (typeof RULESETS)[number];

/** HP, Structure or Stamina. */
export type Pool = { value: number; max: number };
