// `game.system.api`, for macros and modules. Each call asks as the current user, exactly as a click would.

import { startAttack } from "./apps/attack/start.ts";
import { armsOf } from "./combat/arms.ts";
import { currentTargets, declareOutright, shooterFor, type Aim, type AttackOptions } from "./combat/declare.ts";
import { give, outcomeOf } from "./combat/orders.ts";
import { post } from "./combat/post.ts";
import type { Action, HandLocks, Repair } from "./data/messages/action.ts";
import type { Report } from "./data/messages/report.ts";
import type { Status, Verdict } from "./data/messages/request.ts";
import { actorOf, partyAt, refTo, type Party } from "./data/ref.ts";
import { attempt, refuse } from "./platform/refusal.ts";
import * as rules from "./rules/index.ts";

/** An actor, a token (its document or its canvas object), or the UUID of either. */
type Who = Party | foundry.canvas.placeables.Token | string;

export interface Result {
  message: ChatMessage;
  /** "waiting" when no GM is online, and "held" when a GM has to confirm. A refusal is thrown instead. */
  status: Status;
  reports: Report[];
}

type TargetCall = Who | (Omit<Aim, "target"> & { target: Who });

export interface AttackCall extends AttackOptions {
  attacker: Who;
  /** An owned weapon, its id or its name; or "unarmed" or "charge". */
  weapon: Item | string;
  /** The user's targeted tokens, unless given. */
  targets?: TargetCall[];
  /** Act as an Attack button does: open the dialog, unless Shift is held. Nothing is returned or thrown. */
  dialog?: boolean;
}

export type LocksCall = { target: Who } & Pick<HandLocks, "count" | "force"> &
  Partial<Pick<HandLocks, "criticals" | "facing" | "die" | "sustained" | "grievous">>;

export type RepairCall = { target: Who } & Partial<Pick<Repair, "part" | "system">>;

export const api = { attack, applyLocks, repair, undo, rules };

async function attack({ attacker, weapon, targets, dialog, ...options }: AttackCall): Promise<Result | undefined> {
  if (!dialog) {
    const aims = (targets ?? currentTargets()).map(aimAt);
    return ask(declareOutright(shooterFor(find(attacker), armId(attacker, weapon)), aims, options));
  }
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  const skipDialog = game.keyboard.isModifierActive(SHIFT as never);
  await attempt(() =>
    startAttack(find(attacker), armId(attacker, weapon), { ...options, aims: targets?.map(aimAt), skipDialog }),
  );
  return undefined;
}

async function applyLocks({ target, count, force, ...rest }: LocksCall): Promise<Result> {
  const { criticals = 0, facing = "front", die = 6, sustained = 0, grievous = false } = rest;
  return ask({
    kind: "locks",
    subject: refTo(find(target)),
    count,
    criticals,
    force,
    facing,
    die,
    sustained,
    grievous,
  });
}

async function repair({ target, system, part = system ? "system" : "all" }: RepairCall): Promise<Result> {
  return ask({ kind: "repair", subject: refTo(find(target)), part, ...(system && { system }) });
}

/** Takes back a card, given it or its id. Only a GM may. */
async function undo(card: ChatMessage | string): Promise<Result> {
  const message = (typeof card === "string" ? game.messages.get(card) : card) ?? refuse("notRequest");
  return resultOf(message, await give(message, "undo"));
}

async function ask(action: Action): Promise<Result> {
  const message = await post(action);
  return resultOf(message, await outcomeOf(message));
}

function resultOf(message: ChatMessage, { status, reports }: Verdict): Result {
  return { message, status, reports: structuredClone(reports) };
}

function find(who: Who): Party {
  const uuid =
    typeof who === "string" ? who : (who instanceof foundry.canvas.placeables.Token ? who.document : who)?.uuid;
  return partyAt(uuid) ?? refuse("notFound", { what: String(uuid) });
}

function aimAt(call: TargetCall): Aim {
  const isAim = typeof call === "object" && Object.hasOwn(call, "target") && !("document" in call);
  return isAim ? { ...(call as Aim), target: find((call as { target: Who }).target) } : { target: find(call as Who) };
}

function armId(attacker: Who, weapon: Item | string): string {
  const wanted = typeof weapon === "string" ? weapon : weapon?.id;
  const arms = armsOf(actorOf(find(attacker)) ?? refuse("noActor"));
  return (arms.find(({ id }) => id === wanted) ?? arms.find(({ name }) => name === wanted) ?? refuse("weaponGone")).id;
}
