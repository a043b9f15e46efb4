import { survey, type Survey } from "../battlefield/survey.ts";
import { berthOf } from "../data/actors/seating.ts";
import { bounded } from "../data/fields.ts";
import type { Attack, Overrides, Sighting, Target } from "../data/messages/action.ts";
import { actorOf, isHiddenFrom, refTo, tokenOf, tokenOn, type Party } from "../data/ref.ts";
import { refuse, type Reason } from "../platform/refusal.ts";
import { LIMITS, skirmish, type Facing } from "../rules/index.ts";
import { armOf, type Arm } from "./arms.ts";
import { shotAt, whyNoShot, whyNoTarget } from "./attack.ts";
import type { Shot } from "./ruleset.ts";
import { rulesetOf } from "./rulesets.ts";

/** Who attacks, from which token, and with what. */
export interface Shooter {
  actor: Actor;
  token: TokenDocument | undefined;
  arm: Arm;
}

/** What the attacker chooses about one target. */
export interface Aim {
  target: Party;
  /** An even share unless given (B10). */
  shots?: number | undefined;
  /** Counts only when there are no tokens to measure between (B9). */
  facing?: Facing | undefined;
  overrides?: Overrides | undefined;
}

export interface AttackOptions {
  modifier?: number | undefined;
  calledShot?: boolean | undefined;
}

/** One target of a declared attack, as the dialog and the overlay show it. */
export interface Line {
  shot: Shot<Arm>;
  /** The tokens that were measured between, and the measurement; absent when there are none. */
  measured: { from: TokenDocument; to: TokenDocument; survey: Survey } | undefined;
  /** Why the shot is not allowed. */
  reason: Reason | undefined;
  /** Whether a GM may fire it anyway. */
  forceable: boolean;
}

export interface Declaration {
  action: Attack;
  lines: Line[];
}

/** Finds the token behind an attack. For the sidebar actor of unlinked tokens, that is the selected or the only one. */
export function shooterFor(party: Party, armId: string): Shooter {
  const given = actorOf(party) ?? refuse("noActor");
  const token = tokenOf(party) ?? tokenOn(given, canvas.scene) ?? standInFor(given);
  const actor = token?.actor ?? given;
  return { actor, token, arm: armOf(actor, armId, token?.parent) };
}

function standInFor(actor: Actor): TokenDocument | undefined {
  const copies = canvas.scene?.tokens.filter((token) => token.actorId === actor.id && token.isOwner) ?? [];
  const selected = copies.length > 1 ? copies.filter((token) => token.object?.controlled) : copies;
  return copies.length > 0 && selected.length !== 1 ? refuse("whichToken", { name: actor.name }) : selected[0];
}

/** The tokens that this user has targeted. */
export function currentTargets(): TokenDocument[] {
  const tokens = [...game.user.targets].map((token) => token.document);
  return tokens.filter((token) => !isHiddenFrom(game.user, refTo(token)));
}

/** Measures an attack on this client, and says for each target whether it is allowed. It writes nothing. */
export function declare(shooter: Shooter, aims: Aim[], options: AttackOptions = {}): Declaration {
  const { actor, token, arm } = shooter;
  if (aims.length > LIMITS.targets) refuse("tooManyTargets", { max: LIMITS.targets });
  const measurements = aims.map(({ target }) => measure(shooter, target));
  const targets = aims.map(({ target, shots = 0, facing = "front", overrides = {} }, index): Target => {
    const { lines: _lines, ...sighting } = measurements[index]?.survey ?? byHand(facing);
    return { ref: refTo(target), sighting, shots, overrides };
  });
  const action: Attack = {
    kind: "attack",
    subject: refTo(token ?? actor),
    weapon: { id: arm.id, name: arm.name },
    targets,
    modifier: options.modifier ?? 0,
    calledShot: options.calledShot ?? false,
  };
  const lines = targets.map((target, index): Line => {
    const shot = shotAt(action, target, game.user);
    const barred = whyNoTarget(shot);
    const reason = barred ?? nameBlocker(whyNoShot(shot), measurements[index]?.survey);
    return { shot, measured: measurements[index], reason, forceable: Boolean(reason) && !barred };
  });
  shareShots(rulesetOf(arm).shots(arm), aims, lines, targets);
  return { action, lines };
}

/** B10: the shots that the attacker has not placed go evenly to the other targets that can be shot at. */
function shareShots(total: number, aims: Aim[], lines: Line[], targets: Target[]): void {
  const unplaced = aims.flatMap(({ shots }, index) => (shots === undefined ? [index] : []));
  const allowed = unplaced.filter((index) => !whyRefused(lines[index]!));
  const sharing = allowed.length > 0 ? allowed : unplaced;
  if (sharing.length === 0) return;
  const left = bounded(total - targets.reduce((sum, { shots }) => sum + shots, 0), { max: total });
  for (const [place, share] of skirmish.splitShots(left, sharing.length).entries()) {
    const index = sharing[place]!;
    targets[index]!.shots = lines[index]!.shot.target.shots = share;
  }
}

/** Why a line cannot be fired, unless the GM has chosen to fire it anyway. */
export function whyRefused({ reason, forceable, shot }: Line): Reason | undefined {
  return forceable && shot.target.overrides.fireAnyway ? undefined : reason;
}

/** Declares an attack for which nobody is there to choose: every target must take part, or it is refused. */
export function declareOutright(shooter: Shooter, aims: Aim[], options: AttackOptions = {}): Attack {
  const declaration = declare(shooter, aims, options);
  const reason = declaration.lines.map(whyRefused).find(Boolean);
  if (reason) refuse(reason.key, reason.words);
  const action = firedPart(declaration);
  const max = rulesetOf(shooter.arm).shots(shooter.arm);
  return aims.length > max ? refuse("tooManyTargets", { max }) : action;
}

/** The attack as it is to be posted, without the targets that have no shots. Refuses one that is not allowed. */
export function firedPart({ action, lines }: Declaration): Attack {
  if (lines.length > 1 && lines[0]!.shot.arm.ruleset === "heroic") refuse("oneTarget");
  const reason = lines.map((line) => line.shot.target.shots !== 0 && whyRefused(line)).find(Boolean);
  if (reason) refuse(reason.key, reason.words);
  return { ...action, targets: action.targets.filter(({ shots }) => shots !== 0) };
}

function byHand(facing: Facing): Sighting & { lines?: never } {
  return { distance: null, inRange: true, inFieldOfFire: true, inSight: true, facing, cover: 0 };
}

/** A shot at a passenger is measured to the vehicle, and one by a passenger who has no token, from it. */
function measure({ actor, token, arm }: Shooter, target: Party): Line["measured"] {
  const scene = token?.parent ?? tokenOf(target)?.parent ?? canvas.scene;
  const carrierOf = (rider: Actor | undefined): TokenDocument | undefined => {
    const berth = rider && berthOf(rider, scene);
    return berth && tokenOn(berth.vehicle.parent, scene);
  };
  const targetActor = actorOf(target);
  const from = token ?? carrierOf(actor);
  const to = carrierOf(targetActor) ?? tokenOf(target) ?? (targetActor && tokenOn(targetActor, scene));
  return from && to && from.parent === to.parent ? { from, to, survey: survey(from, to, arm) } : undefined;
}

/** Says which wreck is in the way, if the user can know of it. */
function nameBlocker(reason: Reason | undefined, measured: Survey | undefined): Reason | undefined {
  const wreck = measured?.lines[0]?.wrecks.find((token) => !isHiddenFrom(game.user, refTo(token)));
  return reason?.key === "noSight" && wreck ? { key: "wreckInTheWay", words: { name: wreck.name } } : reason;
}
