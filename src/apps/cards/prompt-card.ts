import { answerOwed } from "../../combat/heroic/correct.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import type { PromptModel } from "../../data/messages/prompt.ts";
import { actorAt } from "../../data/ref.ts";
import { explain } from "../../platform/refusal.ts";
import { t } from "../../platform/text.ts";
import { mayRead } from "./secrecy.ts";
import type { Button, Card, Line } from "./view.ts";

/** Asks a driver for a correction, for as long as it is owed. */
export function promptCard({ parent, vehicle: ref, correction }: PromptModel): Card {
  const frame = { icon: "road", tags: [], sections: [], buttons: [], isLive: true };
  if (!mayRead(parent)) return { ...frame, icon: "eye-slash", title: t("Card.private"), notes: [] };

  const title = t("Card.kind.prompt");
  const owed: Line = { text: t(`Owed.${correction.kind}`, { difficulty: correction.difficulty }) };
  const closed = (text: string): Card => ({ ...frame, title, notes: [owed, { text, tone: "muted" }] });
  const vehicle = actorAt(ref.uuid)?.system;
  if (!(vehicle instanceof HeroicVehicleModel)) return closed(explain({ key: "gone" }));
  const isThis = ({ cause }: { cause: string }): boolean => cause === correction.cause;
  if (!vehicle.owed.some(isThis)) return closed(t(vehicle.corrections.some(isThis) ? "Card.notYet" : "Card.answered"));
  if (!vehicle.parent.isOwner && !vehicle.pilot?.parent.isOwner) return closed(t("Card.awaitingDriver"));

  const answer = answerOwed(vehicle)!;
  const buttons: Button[] = [
    { action: answer, label: t(`Card.${answer}`), icon: answer === "test" ? "dice" : "road", isPrimary: true },
    { action: "lapse", label: t("Card.lapse"), icon: "car-burst" },
  ];
  return { ...frame, title, notes: [owed], buttons };
}
