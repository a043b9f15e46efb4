import { tokensOf } from "./ref.ts";

/** A round of one combat, as `<combat id>:<round>`. Outside a tracked combat the id is empty. "" is never. */
export type Moment = string;

/** Where an actor's turn in some round lies, seen from now. "stale" is a round of some other combat. */
export type Timing = "early" | "due" | "late" | "stale";

/**
 * The time as one actor sees it. Whatever lasts for a round is stored as the moment at which it holds, and compared
 * with a clock when read. So a change of round writes nothing, and stepping back a round brings everything back.
 */
export class Clock {
  readonly combat: Combat | undefined;
  readonly round: number;
  /** The actor's place in the turn order; -1 if it has none. */
  readonly #turn: number;
  readonly #ownRound: number;

  /**
   * @param actors  Those on whose turn the actor acts, itself included, the preferred one first.
   * @param ownRound  The round to go by outside a tracked combat.
   */
  constructor(actors: Actor[], ownRound: number = 0) {
    const running = game.combats.filter((combat) => combat.started);
    const turnIn = (combat: Combat): number =>
      actors.map((actor) => combat.turns.findIndex((turn) => turn.actor === actor)).find((turn) => turn >= 0) ?? -1;
    const isNearby = (combat: Combat): boolean =>
      actors.flatMap(tokensOf).some((token) => combat.turns.some((turn) => turn.sceneId === token.parent?.id));

    this.combat = running.find((combat) => turnIn(combat) >= 0) ?? running.find(isNearby);
    this.#ownRound = ownRound;
    this.round = this.combat?.round ?? ownRound;
    this.#turn = this.combat ? turnIn(this.combat) : -1;
  }

  get now(): Moment {
    return this.#moment(this.round);
  }

  get nextRound(): Moment {
    return this.#moment(this.round + 1);
  }

  /** This round if the actor has yet to act in it, else the next. */
  get nextTurn(): Moment {
    return this.#turn > (this.combat?.turn ?? 0) ? this.now : this.nextRound;
  }

  timing(moment: Moment): Timing {
    const [combatId, round] = moment.split(":");
    if (round === undefined || combatId !== (this.combat?.id ?? "")) return "stale";
    const turnsAway = this.#turn < 0 ? 0 : this.#turn - (this.combat?.turn ?? 0);
    const away = Number(round) - this.round || turnsAway;
    return away > 0 ? "early" : away < 0 ? "late" : "due";
  }

  /** Whether the actor's turn in that round has yet to end. */
  isPending(moment: Moment): boolean {
    return ["early", "due"].includes(this.timing(moment));
  }

  /** A moment from before this combat began falls on the actor's first turn in it, unless it had passed. */
  carriedOver(moment: Moment): Moment {
    if (!this.combat || !moment.startsWith(":") || Number(moment.slice(1)) < this.#ownRound) return moment;
    return this.timing(this.now) === "late" ? this.nextRound : this.now;
  }

  #moment(round: number): Moment {
    return `${this.combat?.id ?? ""}:${round}`;
  }
}
