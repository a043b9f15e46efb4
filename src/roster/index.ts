export { ROSTER_LIMITS } from "./limits.ts";
export { readRoster, type ReadOptions } from "./read.ts";
export type { ActorStats, ActorType, Problem, Roster, RosterActor, RosterWeapon, WeaponStats } from "./roster.ts";
export { rosterTemplate } from "./templates.ts";
export { writeRoster, type RosterFormat } from "./write.ts";
