import { answerOwed } from "../../combat/heroic/correct.ts";
import { HeroicVehicleModel, type Correction } from "../../data/actors/heroic-vehicle.ts";
import type { PromptModel } from "../../data/messages/prompt.ts";
import { actorAt, isHiddenFrom, refOn, sceneAt } from "../../data/ref.ts";
import { explain } from "../../platform/refusal.ts";
import { setting } from "../../platform/settings.ts";
import { t } from "../../platform/text.ts";
import { heroic } from "../../rules/index.ts";
import { mayRead } from "../secrecy.ts";
import type { Button, Card, Line } from "./view.ts";

/** Asks a driver for a correction, for as long as it is owed. */
export function promptCard({ parent, vehicle: ref, cause }: PromptModel): Card {
  const frame = { icon: "road", tags: [], sections: [], buttons: [], isLive: true };
  if (!mayRead(parent)) return { ...frame, icon: "eye-slash", title: t("Card.private"), notes: [] };

  const title = t("Card.kind.prompt");
  const closed = (text: string): Card => ({ ...frame, title, notes: [{ text, tone: "muted" }] });
  const vehicle = actorAt(ref.uuid)?.system;
  if (!(vehicle instanceof HeroicVehicleModel)) return closed(explain({ key: "gone" }));
  const { owed, corrections, pilot } = vehicle;
  const isThis = (correction: Correction): boolean => correction.cause === cause;
  if (!owed.some(isThis)) return closed(t(corrections.some(isThis) ? "Card.notYet" : "Card.answered"));

  const { kind, difficulty } = heroic.worstCorrection(owed)!;
  const mayAnswer = vehicle.parent.isOwner || pilot?.parent.isOwner;
  // The difficulty is the damage level of somebody's weapon, so only the driver is always told it.
  const asked: Line = {
    text: t(`Owed.${kind}`, { difficulty: mayAnswer || setting("revealStats") ? difficulty : "?" }),
  };
  if (!mayAnswer) {
    return { ...frame, title, notes: [asked, { text: t("Card.awaitingDriver"), tone: "muted" }] };
  }

  const answer = answerOwed(vehicle)!;
  const pilotRef = pilot && refOn(pilot.parent, sceneAt(ref));
  const driver = pilotRef && !isHiddenFrom(game.user, pilotRef) ? pilotRef.name : t("Card.crew");
  const level = heroic.handlingLevel(vehicle.controls);
  const tags = [answer === "test" ? t("Card.testsAt", { driver, level }) : driver];
  const buttons: Button[] = [
    { action: answer, label: t(`Card.${answer}`), icon: answer === "test" ? "dice" : "road", isPrimary: true },
    { action: "lapse", label: t("Card.lapse"), icon: "car-burst" },
  ];
  return { ...frame, title, tags, notes: [asked], buttons };
}
