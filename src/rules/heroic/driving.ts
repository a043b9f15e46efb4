import { checkChoice, checkFlag, checkList, checkStat } from "../checks.ts";
import type { Correction, CorrectionKind, Defence, Driving } from "./types.ts";

/** The highest Drive bonus that a character can have. */
export const MAX_DRIVE = 3;

/** From mildest to worst: a move lost, a crash risked, a whole turn lost and a crash risked. */
const CORRECTIONS = ["spendMove", "testNow", "spendTurnAndTest"] as const satisfies CorrectionKind[];

/** H15, H16: a vehicle is shaken in the round after any number of hits that gave Handling -1. */
export function currentHandling(handling: number, shaken: boolean): number {
  checkStat("handling", handling);
  checkFlag("shaken", shaken);
  return shaken ? Math.max(0, handling - 1) : handling;
}

/** H4, H5, W7: the lower of Handling and the driver's Coordination, and which of them it was. */
export function vehicleDefence({ handling, pilot, crewLevel, functional }: Driving): Defence {
  checkStat("handling", handling);
  if (pilot) checkStat("pilot.coordination", pilot.coordination);
  if (crewLevel !== null) checkStat("crewLevel", crewLevel);
  if (!functional) return { value: 0, source: "nonfunctional" };
  if (pilot && !pilot.conscious) return { value: 0, source: "unconscious" };
  const coordination = pilot ? pilot.coordination : crewLevel;
  if (coordination === null) return { value: 0, source: "noDriver" };
  if (handling <= coordination) return { value: handling, source: "handling" };
  return { value: coordination, source: pilot ? "pilot" : "crew" };
}

/** H17: the level of a Handling Test. Unlike defence, it adds the Drive bonus of a pilot who is able to drive. */
export function handlingLevel(driving: Driving): number {
  const { value } = vehicleDefence(driving);
  const drive = driving.pilot?.drive ?? 0;
  checkStat("pilot.drive", drive);
  return driving.functional && driving.pilot?.conscious ? value + drive : value;
}

/** H17: of several corrections due, the worst stands, at the highest difficulty. Null when none is due. */
export function worstCorrection(due: readonly Correction[]): Correction | null {
  checkList("corrections", due);
  let difficulty = 0;
  for (const correction of due) {
    checkChoice("kind", correction.kind, CORRECTIONS);
    checkStat("difficulty", correction.difficulty);
    difficulty = Math.max(difficulty, correction.difficulty);
  }
  const kind = CORRECTIONS.findLast((each) => due.some((correction) => correction.kind === each));
  return kind ? { kind, difficulty } : null;
}
