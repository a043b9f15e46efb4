import type { Report, Story } from "../../data/messages/report.ts";
import { explain } from "../../platform/refusal.ts";
import { t } from "../../platform/text.ts";
import { tellCorrection, tellCrash, tellKnockOut, tellStrike } from "./heroic-stories.ts";
import { knowsStats } from "../secrecy.ts";
import { tellVolley, tellWounds } from "./skirmish-stories.ts";
import type { Section, Telling } from "./view.ts";

/**
 * The part of a card that tells what happened to one party.
 * @param knowsOthers  Whether the reader may see the stats of the other parties, which the arithmetic also shows.
 */
export function sectionFor(report: Report, knowsOthers: boolean): Section {
  const isKnown = knowsStats(report.actor);
  const telling = tell(report.story, isKnown && knowsOthers);
  const altered = report.altered ? [{ text: t("Card.altered"), tone: "minor" as const }] : [];
  return {
    ...telling,
    lines: [...telling.lines, ...tellKnockOut(report), ...altered],
    name: report.target.name,
    changes: isKnown ? changesIn(report) : [],
    isDestroyed: report.destroyed,
  };
}

function tell(story: Story, isOpen: boolean): Telling {
  const say = (text: string): Telling => ({ lines: [{ text }] });
  switch (story.type) {
    case "volley":
      return tellVolley(story, isOpen);
    case "wounds":
      return tellWounds(story, isOpen);
    case "strike":
      return tellStrike(story, isOpen);
    case "crash":
      return tellCrash(story, isOpen);
    case "correction":
      return tellCorrection(story, isOpen);
    case "hurt": {
      const { impact, damage } = story;
      if (damage === 0) return { lines: [{ text: t("Card.unhurt"), tone: "muted" }] };
      return { lines: [{ text: t(isOpen ? "Card.hurt" : "Card.damaged", { impact, damage }), tone: "major" }] };
    }
    case "sustained":
      return say(t("Card.sustained", { points: story.points }));
    case "repaired":
      return say(t(`Card.repaired.${story.part}`, { system: story.system }));
    case "boarded":
    case "left":
      return say(
        t(`Card.${story.type}`, { name: story.character?.name ?? t("Card.someone"), role: t(`Role.${story.role}`) }),
      );
    case "wrecked":
    case "missedEverything":
      return say(t(`Card.${story.type}`));
    case "skipped":
      return { lines: [{ text: explain(story.reason), tone: "muted" }] };
  }
}

/** The numbers that changed, and for a volley the struck system's new condition. */
function changesIn({ before, after, story }: Report): string[] {
  const numbers = Object.entries(after)
    .filter(([, value]) => typeof value === "number")
    .map(([field, value]) => `${t(`State.${field}`)} ${before[field] as number} → ${value as number}`);
  const condition = story.type === "volley" && after.conditions ? story.locks.at(-1)?.condition : undefined;
  return condition && story.type === "volley" ? [`${story.system}: ${t(`Damage.${condition}`)}`, ...numbers] : numbers;
}
