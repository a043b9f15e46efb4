import type { Action } from "../data/messages/action.ts";
import { ATTACK } from "./attack.ts";
import { BOARD } from "./heroic/board.ts";
import { CORRECT } from "./heroic/correct.ts";
import { CRASH } from "./heroic/crash.ts";
import { WRECK } from "./heroic/wreck.ts";
import type { Play } from "./play.ts";
import { REPAIR, RETURN } from "./repair.ts";
import { HAND_LOCKS, SUSTAIN } from "./skirmish/by-hand.ts";

const PLAYS: { [Kind in Action["kind"]]: Play<Extract<Action, { kind: Kind }>> } = {
  attack: ATTACK,
  locks: HAND_LOCKS,
  sustain: SUSTAIN,
  repair: REPAIR,
  return: RETURN,
  wreck: WRECK,
  board: BOARD,
  correct: CORRECT,
  crash: CRASH,
};

export function playFor(action: Action): Play<Action> {
  return PLAYS[action.kind];
}
