import { materialOf } from "../../battlefield/obstacles.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import type { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import type { Crash } from "../../data/messages/action.ts";
import type { CrashStory, DicePair } from "../../data/messages/report.ts";
import { actorAt, refOn, sceneAt, type Ref } from "../../data/ref.ts";
import { refuse, requireWhole } from "../../platform/refusal.ts";
import { heroic, LIMITS } from "../../rules/index.ts";
import type { Ledger, Step } from "../ledger.ts";
import { requireGM, subjectModel, subjectOfType, type Play } from "../play.ts";
import { net, strike, TEST, type Swing } from "./strike.ts";

interface Impact {
  material: number;
  dice: DicePair;
  /** Whether this is the crash that a failed correction left the vehicle heading for. */
  owed?: boolean;
}

/** H24: the GM says what a vehicle that is out of control hits. */
export const CRASH: Play<Crash> = {
  authorise: requireGM,

  check({ subject, into }) {
    if (!subjectOfType(subject, HeroicVehicleModel).outOfControl) refuse("noCrashDue");
    if (into && "material" in into) requireWhole("material", into.material, 0, LIMITS.stat);
    if (into && "token" in into) subjectModel(into.token);
  },

  dice: ({ into }) => (into ? ("token" in into ? [TEST, TEST] : [TEST]) : []),

  async resolve({ subject, into }, ledger, rolls) {
    if (!into) {
      await ledger.apply(subject, () => ({ story: { type: "missedEverything" }, state: { outOfControl: false } }));
      return;
    }
    const [dice, effect] = rolls as [DicePair, DicePair];
    const struck = "token" in into ? into.token : undefined;
    const material = "material" in into ? into.material : materialOf(actorAt(into.token.uuid));
    const crash = await collide(ledger, subject, { material, dice, owed: true });
    const victim = struck && modelOf(actorAt(struck.uuid));
    if (!crash || !victim || victim.isWreck || victim.ruleset !== "heroic") return;
    const swing = ram(subject, struck, crash.speed);
    await ledger.apply(struck, (model) =>
      strike(model, swing, { attack: "moderate", effect }, ledger.request.parent.id!),
    );
  },
};

/** H23: a crash, for the vehicle and then for everybody who was aboard. */
export async function collide(ledger: Ledger, vehicle: Ref, impact: Impact): Promise<CrashStory | undefined> {
  const story = await ledger.apply(vehicle, () => crashStep(vehicle, impact));
  if (!story || story.damage === 0) return story;
  for (const { ref, armor } of story.aboard) {
    await ledger.apply(ref, (model: unknown) => {
      const { character, damage } = heroic.hurt(
        (model as HeroicCharacterModel).rules,
        Math.min(story.damage, LIMITS.stat),
        armor,
      );
      return {
        story: { type: "hurt", impact: story.damage, damage },
        state: { stamina: character.stamina },
        harmful: true,
      };
    });
  }
  return story;
}

function crashStep(subject: Ref, { material, dice, owed }: Impact): Step<CrashStory> {
  const model = subjectOfType(subject, HeroicVehicleModel);
  const { rules } = model;
  const { vehicle, ...result } = heroic.crash(rules, { material, roll: net(dice) });
  const aboard = model.passengers.map(({ seat, character }) => ({
    ref: refOn(character.parent, sceneAt(subject)),
    armor: heroic.seatArmor(seat.exposure, heroic.currentArmor(rules)),
  }));
  return {
    story: { type: "crash", ...result, material, speed: heroic.currentSpeed(rules), dice, aboard },
    state: result.destroyed ? model.wreckState : { structure: vehicle.structure, ...(owed && { outOfControl: false }) },
    harmful: result.damage > 0,
  };
}

/** H22: a bashing hit whose damage level is the vehicle's Speed. */
function ram(from: Ref, target: Ref, speed: number): Swing {
  const plain = { calledShot: false, bleeding: false, draining: false, charge: false, cover: 0, armor: undefined };
  return { ruleset: "heroic", from, target, level: 0, damage: speed, kind: "bashing", ...plain };
}
