import { obstaclesNear } from "../../battlefield/obstacles.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import type { Correct } from "../../data/messages/action.ts";
import type { CorrectionStory, DicePair, Report } from "../../data/messages/report.ts";
import { partyAt, tokenOf, tokensOf, type Ref } from "../../data/ref.ts";
import { refuse } from "../../platform/refusal.ts";
import { heroic } from "../../rules/index.ts";
import type { Step } from "../ledger.ts";
import { requireGM, requireOwner, subjectOfType, type Play } from "../play.ts";
import { holdsSeat } from "./crew.ts";
import { net, TEST } from "./strike.ts";

/** H14, H17: a driver answers for being off course. */
export const CORRECT: Play<Correct> = {
  authorise(action, sender) {
    if (action.answer === "loseControl") requireGM(action, sender);
    if (!holdsSeat(sender, subjectOfType(action.subject, HeroicVehicleModel), "pilot")) requireOwner(action, sender);
  },

  check({ subject, answer }) {
    const vehicle = subjectOfType(subject, HeroicVehicleModel);
    if (vehicle.isWreck) refuse("alreadyWreck");
    if (answer === "loseControl") return;
    if (vehicle.owed.length === 0) refuse("nothingOwed");
    if (answer === "lapse") return;
    if (answer !== answerOwed(vehicle)) refuse("wrongAnswer");
    if (!vehicle.hasAbleDriver) refuse("noDriver");
  },

  dice: ({ answer }) => (answer === "test" ? [TEST] : []),

  async resolve(action, ledger, [dice]) {
    await ledger.apply(action.subject, () => correctStep(action, dice as DicePair | undefined));
  },
};

/** What would settle the corrections that are due. */
export function answerOwed(vehicle: HeroicVehicleModel): "spendMove" | "test" | undefined {
  const worst = heroic.worstCorrection(vehicle.owed);
  return worst ? (worst.kind === "spendMove" ? "spendMove" : "test") : undefined;
}

/** The token that a vehicle is driving as. A linked vehicle can stand on several scenes; the active one comes first. */
export function drivenToken(subject: Ref, vehicle: HeroicVehicleModel): TokenDocument | undefined {
  const tokens = tokensOf(vehicle.parent);
  return tokenOf(partyAt(subject.uuid)) ?? tokens.find((token) => token.parent?.active) ?? tokens[0];
}

export function lostControl({ story }: Report): boolean {
  return story.type === "correction" && story.ending === "outOfControl";
}

function correctStep({ subject, answer }: Correct, dice: DicePair | undefined): Step<CorrectionStory> {
  const vehicle = subjectOfType(subject, HeroicVehicleModel);
  const { owed } = vehicle;
  const level = heroic.handlingLevel(vehicle.controls);
  const difficulty = heroic.worstCorrection(owed)?.difficulty ?? 0;
  const test = dice
    ? { level, difficulty, dice, ...heroic.test({ level, against: difficulty, roll: net(dice) }) }
    : null;
  const isHeld = test ? test.degree !== "failure" : answer === "spendMove";

  // With no token there is nothing to measure, so the GM is asked all the same.
  const token = drivenToken(subject, vehicle);
  const isClear = (): boolean =>
    answer !== "loseControl" &&
    token !== undefined &&
    obstaclesNear(token, heroic.currentSpeed(vehicle.rules)).length === 0;
  const ending = isHeld ? "held" : isClear() ? "clear" : "outOfControl";
  return {
    story: {
      type: "correction",
      answer: answer === "lapse" && !vehicle.hasAbleDriver ? "unable" : answer,
      test,
      ending,
    },
    state: {
      corrections: vehicle.corrections.filter((correction) => !owed.includes(correction)),
      outOfControl: vehicle.outOfControl || ending === "outOfControl",
    },
    // The newest such receipt says which card asks for the crash, so the GM can always call for another.
    pivotal: ending === "outOfControl",
  };
}
