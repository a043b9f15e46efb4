import type { HeroicChances } from "../../combat/heroic/ruleset.ts";
import type { Chances } from "../../combat/rulesets.ts";
import type { SkirmishChances } from "../../combat/skirmish/ruleset.ts";
import { t } from "../../platform/text.ts";
import { heroic, skirmish } from "../../rules/index.ts";

interface Bar {
  label: string;
  percent: string;
  /** From 0 to 100. */
  size: number;
  tone: "muted" | "info" | "minor" | "major";
}

export interface OddsChart {
  /** What the roll has to beat. */
  needs: string;
  headline: { label: string; percent: string };
  groups: { title: string; bars: Bar[] }[];
  canHurt: boolean;
}

/** When more HP losses than this are possible, neighbours share a bar. */
const MOST_BARS = 12;

export function oddsChart(chances: Chances): OddsChart {
  return chances.ruleset === "skirmish" ? skirmishChart(chances) : heroicChart(chances);
}

function skirmishChart(chances: SkirmishChances): OddsChart {
  const groups = [{ title: t("Odds.hpLost"), bars: lossBars(chances.hpLost) }];
  if ("condition" in chances) {
    const tones = { undamaged: "muted", minor: "minor", major: "major" } as const;
    const bars = skirmish.CONDITIONS.map((name) => bar(t(`Damage.${name}`), chances.condition[name], tones[name]));
    groups.push({ title: chances.system, bars });
  }
  return {
    needs: t("Odds.locksOn", { number: Math.min(5, Math.max(1, chances.lockNumber)) }),
    headline: { label: t("Odds.kill"), percent: percent(chances.destroyed) },
    groups,
    canHurt: chances.canHurt,
  };
}

function lossBars(hpLost: number[]): Bar[] {
  const losses = hpLost.slice(0, hpLost.findLastIndex((chance) => chance > 0) + 1);
  const span = Math.ceil(losses.length / MOST_BARS);
  return Array.from({ length: Math.ceil(losses.length / span) }, (_, index) => {
    const share = losses.slice(index * span, (index + 1) * span);
    const [least, most] = [index * span, index * span + share.length - 1];
    const chance = share.reduce((sum, each) => sum + each, 0);
    return bar(least === most ? `${least}` : `${least}–${most}`, chance, most === 0 ? "muted" : "major");
  });
}

function heroicChart({ matchup, degree, effect, disabled, hit, canHurt }: HeroicChances): OddsChart {
  const { attack, source } = matchup;
  const degrees = heroic.DEGREES.map((name) =>
    bar(t(`Degree.${name}`), degree[name], heroic.lands(name, attack) ? "info" : "muted"),
  );
  const effects = heroic.EFFECTS.map((name) => bar(t(`Effect.${name}`), effect[name], "minor"));
  const words = { level: attack.level, defence: attack.defence, source: t(`Defence.${source}`), hit: percent(hit) };
  return {
    needs: t(heroic.lands("moderate", attack) ? "Odds.contest" : "Odds.contestForMajor", words),
    headline: { label: t("Odds.disable"), percent: percent(disabled) },
    groups: [
      { title: t("Odds.degree"), bars: degrees },
      { title: t("Odds.effect"), bars: effects },
    ],
    canHurt,
  };
}

function bar(label: string, chance: number, tone: Bar["tone"]): Bar {
  return { label, percent: percent(chance), size: Math.round(chance * 100), tone };
}

/** Never rounds the possible to 0%, nor the uncertain to 100%. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}
