import type { Crash } from "../../data/messages/action.ts";
import type { CorrectionStory, CrashStory, DicePair, Report, StrikeStory } from "../../data/messages/report.ts";
import { t } from "../../platform/text.ts";
import { heroic, type Attrition, type Degree } from "../../rules/index.ts";
import { signed } from "../format.ts";
import type { Line, Telling } from "./view.ts";

/** One side of a test: its level, and where that comes from if it is not plain. */
type Side = [level: number, source?: string];

/** H1, spelled out. */
function sums(tester: Side, opponent: Side, [own, opposing]: DicePair): string {
  const [level, against] = [tester, opponent].map(([value, source]) => (source ? `${value} (${source})` : `${value}`));
  const outcome = signed(tester[0] + own - opponent[0] - opposing);
  return t("Card.sums", { level: level!, own, against: against!, opposing, outcome });
}

function contestSums({ level, defence, source, cover, dice }: NonNullable<StrikeStory["contest"]>): string {
  const name = t(`Defence.${source}`);
  return sums([level], [defence, cover > 0 ? t("Card.withCover", { source: name }) : name], dice);
}

function degreeName(degree: Degree): string {
  return t(`Degree.${degree}`);
}

/** In the order that the rules take it: the test, the damage, the effect test, then Bleeding and Draining. */
export function tellStrike(story: StrikeStory, isOpen: boolean): Telling {
  const { contest, blow, result } = story;
  const { degree } = result.test;
  const missed = degree === "failure" ? "miss" : blow.passenger ? "missedPassenger" : "missedCalledShot";
  const test: Line = {
    text: t(`Card.${result.hit ? "hit" : missed}`, { degree: degreeName(degree) }),
    detail: isOpen && contest !== null && contestSums(contest),
    tone: result.hit ? "" : "muted",
  };
  const rest = result.hit ? [damageLine(story, isOpen), ...effectLines(story, isOpen), ...traitLines(story)] : [];
  return { ...(blow.passenger && { subtitle: t("Card.aboard") }), lines: [test, ...rest] };
}

function damageLine({ blow, result }: StrikeStory, isOpen: boolean): Line {
  const { dealt, armor, damage } = result;
  const kind = t(`Kind.${blow.kind}`);
  const blowText = dealt === blow.damage ? `${kind} ${dealt}` : t("Card.halved", { kind, damage: blow.damage, dealt });
  // What a passenger's seat gives is told apart from their own resistance (H9).
  const seat = blow.armor ?? 0;
  const less = "bleeding" in result ? "lessArmor" : seat > 0 ? "lessBoth" : "lessResistance";
  return {
    text: damage > 0 ? t(isOpen ? "Card.damage" : "Card.damaged", { damage }) : t("Card.noDamage"),
    detail:
      isOpen &&
      t(`Card.${less}`, {
        blow: blowText,
        armor,
        seat,
        own: armor - seat,
        damage: damage < 0 ? signed(damage) : damage,
      }),
    tone: damage > 0 ? "major" : "muted",
  };
}

function effectLines({ result, effectDice }: StrikeStory, isOpen: boolean): Line[] {
  const { effectResult: effect, noTest } = result;
  if (!effect) {
    const why = isOpen || noTest !== "tooSturdy" ? noTest : "withheld";
    return [{ text: t(`Card.noTest.${why}`, { sturdy: heroic.STURDY }), tone: "muted" }];
  }
  const resisting = t("bleeding" in result ? "State.structure" : "Card.strength");
  const test: Line = {
    text: t("Card.effectTest", { effect: t(`Effect.${effect.effect}`), degree: degreeName(effect.degree) }),
    detail: isOpen && sums([effect.level, t("Card.fullDamage")], [effect.against, resisting], effectDice),
  };
  const flags = ["handlingPenalty", "disabled", "thrown", "prone", "losesTurn", "stunned", "unconscious", "dying"];
  const results = flags.filter((flag) => effect[flag as keyof typeof effect]).map((flag) => t(`Card.effect.${flag}`));
  if ("driver" in effect && effect.driver !== "free")
    results.push(t(`Card.owes.${effect.driver}`, { difficulty: isOpen ? effect.level : "?" }));
  if (results.length === 0) return [test, { text: t("Card.effect.none"), tone: "muted" }];
  return [test, ...results.map((text): Line => ({ text, tone: "minor" }))];
}

function traitLines({ blow, result }: StrikeStory): Line[] {
  return (["bleeding", "draining"] as const)
    .filter((trait) => blow[trait])
    .map((trait): Line => {
      const attrition = (result as Partial<Record<typeof trait, Attrition | null>>)[trait];
      if (!attrition) return { text: t("Card.traitOnCharacter", { trait: t(`Trait.${trait}`) }), tone: "muted" };
      const { applied, used, cap } = attrition;
      return {
        text: t(`Card.${trait}.${applied ? "applied" : "spent"}`, { used, cap }),
        tone: applied ? "minor" : "muted",
      };
    });
}

/** H25: says that damage has knocked a character out, unless an effect has said so already. */
export function tellKnockOut({ story, after }: Report): Line[] {
  const effect = story.type === "strike" ? story.result.effectResult : null;
  const isTold = effect && "unconscious" in effect && effect.unconscious;
  return after.stamina === 0 && !isTold ? [{ text: t("Card.effect.unconscious"), tone: "major" }] : [];
}

/** What the GM said that a vehicle hit (H24). */
export function crashTags({ into }: Crash): string[] {
  if (!into) return [];
  return [t("Card.into", { name: "token" in into ? into.token.name : t("Card.material", into) })];
}

export function tellCrash({ degree, level, speed, material, dice, damage }: CrashStory, isOpen: boolean): Telling {
  const lower = t(level < speed ? "State.structure" : "Card.speed");
  const test: Line = {
    text: t("Card.crashTest", { degree: degreeName(degree) }),
    detail: isOpen && sums([level, lower], [material, t("Field.material")], dice),
  };
  if (degree !== "failure") return { lines: [test, { text: t("Card.smashed"), tone: "good" }] };
  const harm = damage > 0 ? t(isOpen ? "Card.crashDamage" : "Card.damaged", { damage }) : t("Card.noDamage");
  return { lines: [test, { text: harm, tone: damage > 0 ? "major" : "muted" }] };
}

export function tellCorrection({ answer, test, ending }: CorrectionStory, isOpen: boolean): Telling {
  const answered: Line = {
    text: t(`Card.answer.${answer}`, { degree: test ? degreeName(test.degree) : "" }),
    detail: isOpen && test !== null && sums([test.level], [test.difficulty], test.dice),
  };
  return {
    lines: [answered, { text: t(`Card.ending.${ending}`), tone: ending === "outOfControl" ? "major" : "good" }],
  };
}
