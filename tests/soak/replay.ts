/**
 * Plays the server's write log through the rules. A request is its posted declaration and dice; a verdict only says
 * when it took effect and what it claims. No receipt or report is read, and none of the system's code but `src/rules`.
 */
import { isDeepStrictEqual as same } from "node:util";
import { applyChanges } from "../../sandbox/shared/data.ts";
import { board, correct, crash, heroicAttack } from "./heroic.ts";
import { type Board, type Piece, pieceFrom, refuse, Refused, valuesIn } from "./pieces.ts";
import { skirmishAttack } from "./skirmish.ts";
import { ARENA } from "./world.ts";

/** How many of an actor's latest changes the manual promises can be undone. */
const UNDO_DEPTH = 12;

function repair(_board: Board, piece: Piece) {
  const { occupants } = piece.values;
  const whole = { ...valuesIn(piece.type, piece.stats), ...(occupants && { occupants }) };
  piece.values = same(piece.values, whole) ? refuse("nothingToRepair") : whole;
}

const attack = (...args) => (args[1].type.startsWith("heroic") ? heroicAttack(...args) : skirmishAttack(...args));
const PLAYS = { attack, repair, return: repair, board, correct, crash };

export class Replay {
  /** By the UUID of a linked actor or an unlinked token. */
  readonly pieces = new Map<string, Piece>();
  readonly faults: { kind: string; text: string }[] = [];
  readonly tally: Record<string, number> = {};
  /** Each piece's `system` as the log has written it. */
  readonly #stored = new Map();
  readonly #keys = new Map<string, string>();
  /** When each token that is off the table left it, as a place in the log. */
  readonly #left = new Map<string, number>();
  readonly #cards = new Map();
  /** Each piece's changes, oldest first. */
  readonly #history = new Map();
  #now = 0;
  /** The tabs that have written to an actor since the last verdict. */
  readonly #writers = new Set<string>();

  constructor(
    private readonly start,
    log,
  ) {
    for (const { _id, tokens } of start.scenes) for (const token of tokens) this.#place(`Scene.${_id}`, token);
    for (const write of log) {
      this.#now++;
      for (const entry of write.data) this.#read(write, entry);
    }
    for (const card of this.#cards.values()) {
      if (card.status === "waiting" || card.ordered) this.#fault("lost", card, "was never answered");
    }
  }

  keyOf = (uuid: string) => this.#keys.get(uuid) ?? uuid;
  isDeleted = (key: string) => this.#left.has(key) && !key.includes(ARENA);

  #read({ action, type, parent, tab }, entry) {
    if (type === "Actor") this.#writers.add(tab);
    if (type === "Actor") applyChanges(this.#stored.get(parent ?? `Actor.${entry._id}`), entry.system ?? {});
    else if (type === "Token" && action === "create") this.#place(parent, entry);
    else if (type === "Token" && action === "delete") this.#left.set(`${parent}.Token.${entry}`, this.#now);
    else if (type === "ChatMessage" && entry.type === "request") {
      const dice = entry.rolls.map((roll) => JSON.parse(roll).terms[0].results.map(({ result }) => result));
      const { action } = entry.system;
      this.#cards.set(entry._id, { id: entry._id, action, dice, status: "waiting", asked: this.#now });
      this.#count(action.kind);
    } else if (type === "ChatMessage" && action === "update") {
      const [card, { verdict }] = [this.#cards.get(entry._id), entry.system];
      if (verdict.order === "undo")
        Object.assign(card, { ordered: true, asked: card.ordered ? card.asked : this.#now });
      else this.#judge(card, verdict.reasons[0]?.key ?? verdict.status, tab);
    }
  }

  #place(scene: string, token) {
    const base = this.start.actors.find(({ _id }) => _id === token.actorId);
    const uuid = `${scene}.Token.${token._id}`;
    const key = token.actorLink ? `Actor.${base._id}` : uuid;
    this.#keys.set(uuid, key);
    this.#left.delete(uuid);
    this.#stored.set(key, applyChanges(structuredClone(base.system), token.delta?.system ?? {}));
    if (this.pieces.has(key)) return;
    this.pieces.set(key, pieceFrom({ ...base, name: token.name, system: structuredClone(this.#stored.get(key)) }));
    this.#history.set(key, []);
  }

  /** @param claim  "applied", "undone", or the reason for a refusal. */
  #judge(card, claim: string, tab: string) {
    if ([...this.#writers].some((writer) => writer !== tab)) this.#count("resumed");
    this.#writers.clear();
    const isFirst = card.status === "waiting";
    if (!isFirst && !card.ordered) {
      this.#fault("doubled", card, "was resolved a second time");
      return this.#resync();
    }
    if (isFirst && [...this.#cards.values()].find(({ status }) => status === "waiting") !== card) {
      this.#fault("other", card, "was resolved out of turn");
    }
    card.ordered = false;
    if (!isFirst && card.status !== "applied") return;

    // A token that left while the request was open may or may not have been there when it was resolved.
    const inDoubt = [...this.#left].filter(([, when]) => when > card.asked).map(([uuid]) => uuid);
    const choices = inDoubt.slice(-6).reduce((all, uuid) => all.flatMap((seen) => [seen, [...seen, uuid]]), [[]]);
    const outcomes = choices.map((seen) => this.#play(card, seen));
    // A vehicle that has only just been destroyed has yet to reach the reserve.
    if (card.action.kind === "return" && isFirst && !this.#left.has(card.action.subject.uuid)) {
      outcomes.push({ claims: ["notReserved"], after: this.pieces });
    }
    const agreed = outcomes.find(({ claims, after }) => claims.includes(claim) && this.#wrong(after).length === 0);
    const { after, claims } = agreed ?? outcomes[0];
    const wrong = this.#wrong(after);
    if (!agreed) {
      const isExcess = wrong.some((key) => this.#valuesStored(key).pool < after.get(key).values.pool);
      const detail = wrong.map((key) =>
        JSON.stringify({ rules: after.get(key).values, stored: this.#valuesStored(key) }),
      );
      this.#fault(
        isExcess ? "doubled" : "lost",
        card,
        `says ${claim}, and the rules ${claims.join()} ${detail.join()}`,
      );
    }
    this.#commit(card, claim, after);
    if (!agreed) this.#resync();
  }

  #play(card, seen: string[]) {
    const after: Map<string, Piece> = new Map(
      [...this.pieces].map(([key, piece]) => [key, { ...piece, values: structuredClone(piece.values) }]),
    );
    const isGone = (uuid: string) => this.#left.has(uuid) && !seen.includes(uuid);
    const at = (uuid: string) => (isGone(uuid) ? undefined : after.get(this.keyOf(uuid)));
    if (card.status === "applied") return this.#undo(card, after, (key) => this.isDeleted(key) && isGone(key));
    const { kind, subject } = card.action;
    try {
      // A vehicle that returns is back on its scene by the time of the verdict.
      const piece = kind === "return" ? after.get(subject.uuid) : (at(subject.uuid) ?? refuse("gone"));
      if (kind === "return" && piece.values.pool > 0) refuse("notReserved");
      PLAYS[kind]({ at, pieces: [...after.values()] }, piece, card.action, card.dice);
      return { claims: ["applied"], after };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { claims: [error.message], after: this.pieces };
    }
  }

  #undo(card, after: Map<string, Piece>, isGone: (key: string) => boolean) {
    const claims = new Set<string>();
    const keys = card.changed.filter((key) => !isGone(key));
    for (const key of keys) {
      const history = this.#history.get(key);
      const index = history.findIndex((change) => change.card === card);
      const later = history.slice(index + 1);
      if (later.length >= UNDO_DEPTH) claims.add("undoTooOld");
      if (later.some((change) => change.card.status === "applied")) claims.add("undoNotNewest");
      after.get(key).values = history[index].before;
    }
    if (keys.length === 0) claims.add("nothingToUndo");
    return claims.size > 0 ? { claims: [...claims], after: this.pieces } : { claims: ["undone"], after };
  }

  #commit(card, claim: string, after: Map<string, Piece>) {
    const changed = [...after.keys()].filter((key) => !same(after.get(key).values, this.pieces.get(key).values));
    if (card.status === "waiting") {
      Object.assign(card, { status: claim === "applied" ? "applied" : "refused", changed });
      for (const key of changed) this.#history.get(key).push({ card, before: this.pieces.get(key).values });
      if (card.action.kind === "attack") {
        const ruleset = this.pieces.get(this.keyOf(card.action.subject.uuid)).type.match(/skirmish|heroic/)[0];
        const isKill = changed.some((key) => after.get(key).values.pool === 0 && this.pieces.get(key).values.pool > 0);
        this.#count(ruleset);
        this.#count(card.status === "refused" ? "refused" : changed.length > 0 ? "hurt" : "harmless");
        if (isKill) this.#count("killed");
      }
    } else {
      if (claim === "undone") card.status = claim;
      this.#count(claim === "undone" ? claim : "undoRefused");
    }
    if (changed.some((key) => after.get(key).values.wrecked && !this.pieces.get(key).values.wrecked))
      this.#count("crashedOut");
    for (const key of changed) this.pieces.set(key, after.get(key));
  }

  #valuesStored(key: string) {
    return valuesIn(this.pieces.get(key).type, this.#stored.get(key));
  }

  #wrong(pieces: Map<string, Piece>) {
    return [...pieces.keys()].filter(
      (key) => !this.isDeleted(key) && !same(pieces.get(key).values, this.#valuesStored(key)),
    );
  }

  /** After a fault the replay takes up the stored values, so that one fault is counted once. */
  #resync() {
    for (const [key, piece] of this.pieces) piece.values = this.#valuesStored(key);
  }

  #fault(kind: string, { id, action }, text: string) {
    this.faults.push({ kind, text: `write ${this.#now}: ${action.kind} ${id} by ${action.subject.name} ${text}` });
  }

  #count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }
}
