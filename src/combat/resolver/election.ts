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

/** How long a claimant waits for an objection, and between claims. It must exceed a round trip to another GM. */
const PATIENCE_MS = 1000;
const CHANNEL = `system.${SYSTEM_ID}`;

/** Thrown to stop a job on a tab that has lost the lead. The new leader finishes the job. */
export class Deposed extends Error {}

let tab = "";
let role: "follower" | "claimant" | "leader" = "follower";
let timer: number | undefined;
/** Whether this tab has lost its connection, and so may have missed changes. */
let isStale = false;
/** Whether work has come up since this tab's claim was sent, so that an answer to that claim does not cover it. */
let hasNewWork = false;
let duties: { isBusy(): boolean; onElected(): void };

export function joinElection(given: typeof duties): void {
  duties = given;
  tab = foundry.utils.randomID();
  game.socket.on(CHANNEL, (note: Note, sender: string) => {
    if (game.users.get(sender)?.isGM) hear(note);
  });
  game.socket.on("disconnect", () => {
    isStale = true;
    role = "follower";
  });
  game.socket.on("connect", claim);
  Hooks.on("userConnected", seekLeader);
  claim();
}

export function isLeader(): boolean {
  return role === "leader";
}

export function requireLead(): void {
  if (!isLeader()) throw new Deposed();
}

/** A round trip to the server. After it, this tab has heard of any takeover that happened while it was not looking. */
export async function confirmLead(): Promise<void> {
  await game.time.sync();
  requireLead();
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
  if (role !== "follower" || !isEligible() || !game.socket.connected) return;
  // Foundry does not send what a client missed, and resolving from old values would overwrite newer ones.
  if (isStale) return foundry.utils.debouncedReload();
  role = "claimant";
  hasNewWork = false;
  send({ type: "claim", tab });
  timer = later(() => void takeLead());
}

async function takeLead(): Promise<void> {
  // An objection may be waiting behind this timer, if the tab has been busy.
  await game.time.sync();
  if (role !== "claimant") return;
  role = "leader";
  send({ type: "lead", tab });
  duties.onElected();
}

function hear(note: Note): void {
  if (note.type === "claim") {
    retireIfIneligible();
    // A leader that has just lost the lead may still have a write on its way.
    const busy = duties.isBusy() || (role === "claimant" && tab < note.tab);
    if (busy || isLeader()) send({ type: "objection", tab: note.tab, busy });
    else if (role === "claimant") standDown(true);
  } else if (note.type === "lead") standDown(true);
  else if (note.tab === tab && role === "claimant") standDown(note.busy === true || hasNewWork);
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
