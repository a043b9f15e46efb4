export { resolveLocks, sustain } from "./damage.ts";
export { odds, unitOdds } from "./odds.ts";
export { repair } from "./repair.ts";
export { currentShield, shieldSum, thresholds } from "./shield.ts";
export { CONDITIONS, DEFAULT_FACINGS, penalties, PRESET_PENALTIES } from "./systems.ts";
export { lockNumber, splitShots, targetLock } from "./target-lock.ts";
export { sustainUnit, woundUnit } from "./units.ts";
export type * from "./types.ts";
