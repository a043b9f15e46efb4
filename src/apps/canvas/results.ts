import type { Report, Story } from "../../data/messages/report.ts";
import { requestOf } from "../../data/messages/request.ts";
import { actorAt, partyAt, tokenOf, tokensOf } from "../../data/ref.ts";
import { t } from "../../platform/text.ts";
import { knowsStats, mayRead } from "../secrecy.ts";
import { signed } from "../format.ts";
import { COLOURS } from "./ink.ts";

type Tone = "plain" | "good" | "minor" | "major";
type Headline = [words: string, tone: Tone];

const POOLS = ["hp", "structure", "stamina"];

const SPACING_MS = 1500;
/** A result that would have to wait longer than this is left to its card. */
const LONGEST_WAIT_MS = 3 * SPACING_MS;

const busyUntil = new WeakMap<TokenDocument, number>();
const floated = new WeakSet<ChatMessage>();

/** Floats each of a request's results up from its token, if this user may read the card and can see the token. */
export function floatResults(message: ChatMessage): void {
  const ruling = requestOf(message)?.ruling;
  // The verdict is written again, with a reason, when an Undo is refused.
  if (!ruling || ruling.reasons.length > 0 || floated.has(message)) return;
  floated.add(message);
  if (!canvas.ready || !mayRead(message)) return;
  for (const report of ruling.reports) {
    const headline: Headline | undefined = report.destroyed
      ? [t("Canvas.destroyed"), "major"]
      : headlineOf(report.story);
    if (!headline) continue;
    const [words, tone] = headline;
    const text = [words, ...(knowsStats(report.actor) ? poolChanges(report) : [])].join("\n");
    for (const token of tokensIn(report).filter(isSeen)) inTurn(token, () => float(token, text, tone));
  }
}

function isSeen(token: TokenDocument): boolean {
  return canvas.ready && Boolean(token.object?.visible) && !token.isSecret;
}

/** Has a token's next result wait, so as not to print over the one before. */
function inTurn(token: TokenDocument, show: () => void): void {
  const now = Date.now();
  const wait = Math.max(0, (busyUntil.get(token) ?? 0) - now);
  if (wait > LONGEST_WAIT_MS) return;
  busyUntil.set(token, now + wait + SPACING_MS);
  setTimeout(show, wait);
}

function float(token: TokenDocument, text: string, tone: Tone): void {
  if (!isSeen(token)) return;
  // The text is part of the scene, so it would be too small to read when zoomed out.
  const fontSize = Math.max(32, Math.round(22 / canvas.stage!.scale.x));
  void canvas.interface!.createScrollingText(token.getCenterPoint(), text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    duration: 2 * SPACING_MS,
    distance: 5 * fontSize,
    fontSize,
    fontWeight: "bold",
    align: "center",
    fill: COLOURS[tone],
    stroke: COLOURS.shadow,
    strokeThickness: 6,
  });
}

function tokensIn({ target, actor: uuid }: Report): TokenDocument[] {
  const [token, actor] = [tokenOf(partyAt(target.uuid)), actorAt(uuid)];
  return token ? [token] : actor ? tokensOf(actor) : [];
}

function poolChanges({ before, after }: Report): string[] {
  return POOLS.filter((pool) => pool in after).map((pool) => {
    const change = Number(after[pool]) - Number(before[pool]);
    return t(`Canvas.pool.${pool}`, { change: signed(change) });
  });
}

/** The gist of what happened. What shows on the token anyway, such as boarding, has none. */
function headlineOf(story: Story): Headline | undefined {
  switch (story.type) {
    case "volley":
    case "wounds": {
      const outcomes = story.locks.map(({ outcome }) => outcome);
      if (outcomes.includes("wound")) return [t("Canvas.wounded"), "major"];
      const worst = (["major", "minor"] as const).find((outcome) => outcomes.includes(outcome));
      if (!worst || story.type === "wounds")
        return [outcomes.length > 0 ? t("Canvas.noDamage") : t("Canvas.miss"), "plain"];
      return [t("Canvas.systemHit", { system: story.system, damage: t(`Damage.${worst}`) }), worst];
    }
    case "strike": {
      const { hit, damage, test, effectResult } = story.result;
      if (!hit) return [t("Canvas.miss"), "plain"];
      const words = t("Canvas.hit", { degree: t(`Degree.${test.degree}`) });
      // An effect test that passes can still do nothing, as a marginal one does to a character.
      const isFelt = effectResult && Object.values(effectResult).includes(true);
      return isFelt
        ? [`${words} · ${t(`Effect.${effectResult.effect}`)}`, "major"]
        : [words, damage > 0 ? "minor" : "plain"];
    }
    case "crash":
      return story.degree === "failure" ? [t("Canvas.crash"), "major"] : [t("Canvas.smashesThrough"), "good"];
    case "hurt":
      return story.damage > 0 ? [t("Canvas.hurt"), "major"] : [t("Canvas.noDamage"), "plain"];
    case "correction":
      return story.ending === "outOfControl" ? [t("Condition.outOfControl"), "major"] : [t("Canvas.recovers"), "good"];
    case "sustained":
      return [t("Canvas.sustained"), "minor"];
    case "repaired":
      return [t("Canvas.restored"), "good"];
    default:
      return undefined;
  }
}
