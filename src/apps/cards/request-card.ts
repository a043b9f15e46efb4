import { obstaclesNear } from "../../battlefield/obstacles.ts";
import { findReserved } from "../../battlefield/reserve.ts";
import { CHARGE } from "../../combat/arms.ts";
import { drivenToken, lostControl } from "../../combat/heroic/correct.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { isAction, partiesTo, type Action, type Attack } from "../../data/messages/action.ts";
import { changedAnything, partiesIn, type Report } from "../../data/messages/report.ts";
import type { RequestModel, Verdict } from "../../data/messages/request.ts";
import { actorAt, isHiddenFrom } from "../../data/ref.ts";
import { explain } from "../../platform/refusal.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, heroic } from "../../rules/index.ts";
import { distanceText, signed } from "../format.ts";
import { crashTags } from "./heroic-stories.ts";
import { knowsStats, mayRead } from "../secrecy.ts";
import { traitsOf } from "../traits.ts";
import { sectionFor } from "./section.ts";
import type { Button, Card, Line } from "./view.ts";

const ICONS: Record<Action["kind"], string> = {
  attack: "crosshairs",
  locks: "dice",
  sustain: "shield-halved",
  repair: "screwdriver-wrench",
  return: "rotate-left",
  wreck: "explosion",
  board: "user-plus",
  correct: "road",
  crash: "car-burst",
};

/** The Material scale (H24), for a crash with nothing on the map to choose from. */
const MATERIALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function requestCard(request: RequestModel): Card {
  const { action, ruling } = request;
  const { status, reports } = ruling;
  const frame = { icon: "eye-slash", tags: [], sections: [], status, buttons: ordersFor(ruling), isLive: false };
  if (!mayRead(request.parent)) return { ...frame, title: t("Card.private"), notes: [] };
  if (!isAction(action)) return { ...frame, title: explain({ key: "unreadable" }), notes: [] };

  const knowsAll = (uuids: string[]): boolean => uuids.every(knowsStats);
  const others = action.kind === "attack" && action.weapon.id !== CHARGE ? [action.subject] : partiesTo(action);
  const crashing = reports.find(lostControl);
  const obstacles = crashing && status === "applied" ? obstaclesFor(request, crashing) : undefined;
  return {
    ...frame,
    icon: ICONS[action.kind],
    title: action.kind === "attack" ? action.weapon.name : t(`Card.kind.${action.kind}`),
    tags: action.kind === "attack" ? tagsOf(action, ruling) : action.kind === "crash" ? crashTags(action) : [],
    notes: notesOn(action, ruling),
    sections: reports
      .filter((report) => !partiesIn(report).some((ref) => isHiddenFrom(game.user, ref)))
      .map((report) => sectionFor(report, knowsAll(others.map(({ uuid }) => uuid)))),
    ...(obstacles && { obstacles }),
    buttons: [...(obstacles ? crashButtons() : []), ...returnButtons(ruling), ...frame.buttons],
    isLive: game.user.isGM && (Boolean(crashing) || reports.some(({ destroyed }) => destroyed)),
  };
}

function tagsOf({ modifier, calledShot, targets }: Attack, { sender }: Verdict): string[] {
  const overrides = game.users.get(sender)?.isGM ? targets.map((target) => target.overrides ?? {}) : [];
  const isOverridden = overrides.some((each) => Object.keys(each).length > 0);
  const cover = targets.length === 1 ? (overrides[0]?.cover ?? targets[0]!.sighting?.cover) : 0;
  return [
    modifier ? `${t("Field.modifier")} ${signed(modifier)}` : "",
    cover ? `${t("Attack.cover")} ${cover}` : "",
    calledShot ? t("Attack.calledShot") : "",
    isOverridden ? t("Card.overridden") : "",
  ].filter(Boolean);
}

function notesOn(action: Action, { status, reasons }: Verdict): Line[] {
  // Why an Undo failed is the GM's business, and may name anybody.
  const shown = status === "applied" && !game.user.isGM ? [] : reasons;
  const notes = shown.map((reason): Line => ({ text: explain(reason), tone: status === "held" ? "minor" : "major" }));
  if (status === "applied" || status === "undone") return notes;
  const waiting: Line[] = status === "waiting" && !game.users.activeGM ? [{ text: t("Card.noGM"), tone: "minor" }] : [];
  return [{ text: summaryOf(action) }, ...notes, ...waiting];
}

/** What was asked for, on a card that has no result to show. */
function summaryOf(action: Action): string {
  const [subject, ...others] = partiesTo(action).map(({ name }) => name) as [string, ...string[]];
  if (action.kind === "attack") return t("Card.asked.attack", { targets: others.join(", ") });
  if (action.kind === "board" && action.character)
    return t("Card.asked.board", { name: others.join(), vehicle: subject });
  if (action.kind !== "locks") return subject;
  const { count, criticals, force, facing } = action;
  const side = t(`Facing.${FACINGS.includes(facing) ? facing : "front"}`);
  const traits = [t("Trait.force", { force }), ...traitsOf({ ...action, ruleset: "skirmish" })].join(", ");
  return t("Card.asked.locks", { count, criticals, side, traits, name: subject });
}

function ordersFor({ status, order, reports }: Verdict): Button[] {
  if (!game.user.isGM || order !== "none") return [];
  if (status === "applied" && reports.some(changedAnything))
    return [{ action: "undo", label: t("Card.undo"), icon: "rotate-left" }];
  if (status !== "held") return [];
  return [
    { action: "confirm", label: t("Card.confirm"), icon: "check", isPrimary: true },
    { action: "dismiss", label: t("Card.dismiss"), icon: "xmark" },
  ];
}

function returnButtons({ status, reports }: Verdict): Button[] {
  if (!game.user.isGM || status !== "applied") return [];
  return reports
    .filter(
      ({ destroyed, target }) => destroyed && target.uuid.startsWith("Scene.") && findReserved(target.uuid).length > 0,
    )
    .map(({ target }) => ({
      action: "return",
      label: t("Card.return", { name: target.name }),
      icon: "truck-fast",
      uuid: target.uuid,
    }));
}

function crashButtons(): Button[] {
  return [
    { action: "crash", label: t("Card.crash"), icon: "car-burst", isPrimary: true },
    { action: "missEverything", label: t("Card.nothingThere"), icon: "road" },
  ];
}

/** H24: what the vehicle could hit, nearest first, while this card's crash is still to be decided. */
function obstaclesFor(request: RequestModel, { target, actor }: Report): Card["obstacles"] {
  const vehicle = actorAt(actor)?.system;
  if (!game.user.isGM || !(vehicle instanceof HeroicVehicleModel) || !vehicle.outOfControl) return undefined;
  const cause = vehicle.receipts.findLast(({ undone, report }) => !undone && lostControl(report));
  if (cause && cause.request !== request.parent.id) return undefined;

  const token = drivenToken(target, vehicle);
  const near = token ? obstaclesNear(token, heroic.currentSpeed(vehicle.rules)) : [];
  const { distance = 1, units = "" } = token?.parent?.grid ?? {};
  return [
    ...near.map(({ token: other, material, spaces }) => ({
      value: other?.uuid ?? String(material),
      label: t("Card.obstacle", {
        name: other?.name ?? t("Card.wall"),
        distance: distanceText(spaces * distance, units),
        material,
      }),
    })),
    ...MATERIALS.map((material) => ({
      value: String(material),
      label: t("Card.otherObstacle", { material, name: t(`Material.${material}`) }),
    })),
  ];
}
