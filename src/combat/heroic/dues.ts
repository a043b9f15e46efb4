import type { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { heroicVehicles } from "../../data/actors/seating.ts";
import type { Correct } from "../../data/messages/action.ts";
import { refTo } from "../../data/ref.ts";
import { derivedId } from "../../platform/ids.ts";
import { t } from "../../platform/text.ts";
import { heroic } from "../../rules/index.ts";
import { envelope } from "../envelope.ts";
import { post } from "../post.ts";
import { drivenToken } from "./correct.ts";

/**
 * Asks each driver whose turn has come for the correction they owe, and answers for those who cannot (H17).
 * Each card's id follows from what is owed, so running this again posts nothing twice.
 */
export async function collectDues(): Promise<void> {
  for (const vehicle of heroicVehicles()) {
    if (vehicle.corrections.length > 0 && !vehicle.isDown) await collectFrom(vehicle);
  }
}

async function collectFrom(vehicle: HeroicVehicleModel): Promise<void> {
  const { owed, clock } = vehicle;
  const worst = heroic.worstCorrection(owed);
  if (!worst) return;
  const subject = refTo(drivenToken(refTo(vehicle.parent), vehicle) ?? vehicle.parent);
  const isLate = worst.kind !== "testNow" && owed.some(({ due }) => clock.timing(due) === "late");
  const answer: Correct["answer"] | undefined =
    isLate || !vehicle.hasAbleDriver ? "lapse" : worst.kind === "testNow" ? "test" : undefined;

  const id = derivedId([answer ? "answer" : "prompt", vehicle.parent.uuid, ...owed.map(({ cause }) => cause)].join());
  if (game.messages.has(id)) return;
  if (answer) {
    await post({ kind: "correct", subject, answer }, { id, privacy: "public" });
    return;
  }
  const system = { vehicle: subject, correction: { ...owed[0]!, ...worst } };
  const data = { ...envelope([subject], "public", t("Card.kind.prompt")), _id: id, type: "prompt", system };
  await ChatMessage.create(data as never, { keepId: true });
}
