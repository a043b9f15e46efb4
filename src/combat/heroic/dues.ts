import type { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { heroicVehicles } from "../../data/actors/seating.ts";
import type { Correct } from "../../data/messages/action.ts";
import { requestOf } from "../../data/messages/request.ts";
import { refTo } from "../../data/ref.ts";
import { derivedId } from "../../platform/ids.ts";
import { t } from "../../platform/text.ts";
import { heroic } from "../../rules/index.ts";
import { carryIntoCombat } from "../carry-over.ts";
import { envelope } from "../envelope.ts";
import { post } from "../post.ts";
import { holdLead } from "../resolver/election.ts";
import { drivenToken } from "./correct.ts";

/**
 * Asks each driver whose turn has come for the correction they owe, and answers for those who cannot (H17).
 * Each card's id follows from what is owed, so running this again posts nothing twice.
 */
export async function collectDues(): Promise<void> {
  await carryIntoCombat();
  for (const vehicle of heroicVehicles()) {
    if (vehicle.corrections.length === 0 || vehicle.isDown) continue;
    await holdLead();
    await collectFrom(vehicle);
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

  const idOf = (card: string): string =>
    derivedId([card, vehicle.parent.uuid, ...owed.map(({ cause }) => cause)].join());
  const answered = requestOf(game.messages.get(idOf("answer")));
  if (answer && !answered) {
    await post({ kind: "correct", subject, answer }, { id: idOf("answer"), privacy: "public" });
    return;
  }
  // Once the GM has undone such an answer, the driver is asked instead.
  const id = idOf("prompt");
  if (answered?.isUnsettled || game.messages.has(id)) return;
  const system = { vehicle: subject, cause: owed[0]!.cause };
  const data = { ...envelope([subject], "public", t("Card.kind.prompt")), _id: id, type: "prompt", system };
  await ChatMessage.create(data as never, { keepId: true });
}
