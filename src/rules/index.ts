/** Hull Down's rules: plain data in, plain data out. Nothing here rolls a die or changes its arguments. */
export { HULL_SIZE, LIMITS } from "./limits.ts";
export * from "./rulesets.ts";
export * from "./geometry/index.ts";
export * as skirmish from "./skirmish/index.ts";
export * as heroic from "./heroic/index.ts";
export type * from "./skirmish/types.ts";
export type * from "./heroic/types.ts";
