import { whyRefused, type Line } from "../../combat/declare.ts";
import { shieldingBerth } from "../../combat/heroic/strike.ts";
import { rulesetOf } from "../../combat/rulesets.ts";
import { actorAt, actorOf, type Party } from "../../data/ref.ts";
import { explain } from "../../platform/refusal.ts";
import { t } from "../../platform/text.ts";
import { FACINGS } from "../../rules/index.ts";
import { knowsStats } from "../secrecy.ts";
import { distanceText } from "../format.ts";
import { partsOf, type Entry } from "./choices.ts";
import { oddsChart } from "./odds-chart.ts";

interface Fact {
  label: string;
  value: string;
  /** Undefined for a fact that cannot stop the shot. */
  passes?: boolean;
}

type Row = Record<string, unknown> & { reason: string | undefined };

/** What the dialog shows for one target. `isSound` is whether the attack's numbers are fit to work out odds from. */
export function targetRow(target: Party, entry: Entry, line: Line, isSound: boolean): Row {
  const { shot, reason, forceable, measured } = line;
  const { ref, sighting, shots } = shot.target;
  const { isGM } = game.user;
  const isOpen = !reason || forceable;
  const hasFacings = actorAt(ref.uuid)?.type === "skirmishVehicle";
  const berth = shot.arm.ruleset === "heroic" ? shieldingBerth(ref, shot.action.subject) : undefined;
  const showsOdds = isSound && !whyRefused(line) && shots > 0 && knowsStats(ref.uuid);
  return {
    uuid: target.uuid,
    name: target.name,
    img: actorOf(target)?.img,
    parts: partsOf(target),
    part: ref.uuid,
    shots,
    facts: isOpen ? factsOf(line, hasFacings) : [],
    reason: reason && explain(reason),
    isRefused: Boolean(whyRefused(line)),
    forceable: forceable && isGM,
    entry,
    facing: sighting.facing,
    facings: FACINGS.map((value) => ({ value, label: t(`Facing.${value}`) })),
    picksFacing: isOpen && hasFacings && (isGM || !measured),
    setsCover: isOpen && isGM,
    cover: sighting.cover,
    setsShield: isOpen && isGM && hasFacings,
    setsArmor: isOpen && isGM && berth !== undefined,
    hasArmor: entry.armor ?? berth?.seat.exposure !== "exposed",
    odds: showsOdds ? oddsChart(rulesetOf(shot.arm).odds(shot)) : undefined,
  };
}

function factsOf({ shot, measured }: Line, hasFacings: boolean): Fact[] {
  if (!measured) return [];
  const { distance, inRange, inFieldOfFire, inSight, cover, facing } = shot.target.sighting;
  const { range } = shot.arm;
  const { units } = measured.from.parent!.grid;
  const gap = distanceText(distance ?? 0, range === null ? units : "");
  const sight = inSight === null ? "untested" : inSight ? "clear" : "blocked";
  return [
    {
      label: t("Attack.range"),
      value: range === null ? gap : `${gap} / ${distanceText(range, units)}`,
      passes: inRange,
    },
    {
      label: t("Attack.fieldOfFire"),
      value: t(inFieldOfFire ? "Attack.inside" : "Attack.outside"),
      passes: inFieldOfFire,
    },
    { label: t("Attack.lineOfSight"), value: t(`Attack.${sight}`), passes: inSight === true },
    { label: t("Attack.cover"), value: cover ? String(cover) : t("Attack.none") },
    ...(hasFacings ? [{ label: t("Attack.facing"), value: t(`Facing.${facing}`) }] : []),
  ];
}
