import { SYSTEM_ID } from "../../platform/text.ts";

// Of all the tabs that GMs have open, one resolves requests. Foundry names an active GM, but that user can have two
// tabs, so the tabs settle it over the system's socket. A tab with work to do claims the lead, and takes it unless
// another objects in time. A leader objects; so does a rival claimant with a lower id. Nothing is sent while idle.

interface Note {
  type: "claim" | "objection" | "lead";
  tab: string;
  /** On an objection: the claimant should ask again, because there is work that the objector may not live to finish. */
  busy?: boolean;
}

/** How long a claimant waits for an objection, and between claims. It should exceed a round trip to another GM. */
const PATIENCE_MS = 1000;
/** How long a leader may go on writing after a round trip. The rest of a claimant's patience is for the last write. */
const LEASE_MS = PATIENCE_MS / 4;
const CHANNEL = `system.${SYSTEM_ID}`;

/** Thrown to stop a job on a tab that has lost the lead. The new leader finishes the job. */
export class Deposed extends Error {}

let tab = "";
/** A tab that has lost its connection is stale until it reloads, since Foundry does not send it what it missed. */
let role: "follower" | "claimant" | "leader" | "stale" = "follower";
let timer: number | undefined;
let leaseEnds = 0;
/** Whether work has come up since this tab's claim was sent, so that an answer to that claim does not cover it. */
let hasNewWork = false;
let duties: { isBusy(): boolean; onElected(): void };

export function joinElection(given: typeof duties): void {
  duties = given;
  tab = foundry.utils.randomID();
  game.socket.on(CHANNEL, (note: Note, sender: string) => {
    if (game.users.get(sender)?.isGM && role !== "stale") hear(note);
  });
  game.socket.on("disconnect", () => (role = "stale"));
  game.socket.on("connect", () => foundry.utils.debouncedReload());
  Hooks.on("userConnected", seekLeader);
  if (game.socket.connected) claim();
  else role = "stale";
}

export function isLeader(): boolean {
  return role === "leader";
}

/**
 * Call this right before a write. A tab that has been frozen may have been replaced without knowing it, so unless it
 * has just done so, it makes a round trip to the server, which brings it any such news. Throws `Deposed`.
 */
export async function holdLead(): Promise<void> {
  // A second trip follows if the first was slow or met a claim. There is no third, or a slow line could never write.
  for (let trips = 0; trips < 2 && isLeader() && Date.now() >= leaseEnds; trips++) {
    leaseEnds = Date.now() + LEASE_MS;
    await game.time.sync();
  }
  if (!isLeader()) throw new Deposed();
}

/** Called when there is work. A leader that should no longer lead steps down; a follower makes sure that one leads. */
export function seekLeader(): void {
  retireIfIneligible();
  hasNewWork = true;
  if (role === "follower" && isEligible()) timer ??= later(claim);
}

/** Foundry can count a user as gone when only one of their tabs has closed, which leaves no active GM. */
function isEligible(): boolean {
  return game.user.isGM && (game.users.activeGM?.isSelf ?? true);
}

function retireIfIneligible(): void {
  if (isLeader() && !isEligible() && !duties.isBusy()) role = "follower";
}

function claim(): void {
  if (role !== "follower" || !isEligible()) return;
  // A job from an earlier term must stop first, or it would take the new term for its own.
  if (duties.isBusy()) return seekLeader();
  role = "claimant";
  hasNewWork = false;
  send({ type: "claim", tab });
  timer = later(() => void takeLead());
}

async function takeLead(): Promise<void> {
  // An objection may be waiting behind this timer, if the tab has been busy.
  await game.time.sync();
  if (role !== "claimant") return;
  send({ type: "lead", tab });
  // A leader that wakes just now either hears that note before it writes, or is heard objecting on this trip.
  await game.time.sync();
  if (role !== "claimant") return;
  role = "leader";
  duties.onElected();
}

function hear(note: Note): void {
  if (note.type === "claim") {
    leaseEnds = 0;
    retireIfIneligible();
    // A leader that has just lost the lead may still have a write on its way.
    const busy = duties.isBusy() || (role === "claimant" && tab < note.tab);
    if (busy || isLeader()) send({ type: "objection", tab: note.tab, busy });
    else if (role === "claimant") standDown(true);
  } else if (note.type === "lead") standDown(true);
  // Without a timer, this tab has already told the objector to step down, and must not leave the table with no leader.
  else if (note.tab === tab && role === "claimant") standDown(note.busy === true || hasNewWork || timer === undefined);
}

function standDown(askAgain: boolean): void {
  role = "follower";
  clearTimeout(timer);
  timer = undefined;
  if (askAgain) seekLeader();
}

function later(action: () => void): number {
  clearTimeout(timer);
  // The jitter keeps two tabs from claiming in step for ever.
  const delay = PATIENCE_MS * (1 + Math.random() / 10);
  return window.setTimeout(() => {
    timer = undefined;
    action();
  }, delay);
}

function send(note: Note): void {
  game.socket.emit(CHANNEL, note);
}
