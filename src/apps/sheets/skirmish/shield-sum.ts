import type { SkirmishVehicleModel } from "../../../data/actors/skirmish-vehicle.ts";
import { changesOf } from "../../../platform/generation.ts";
import { t } from "../../../platform/text.ts";
import { FACINGS, skirmish, type Facing } from "../../../rules/index.ts";
import { signed } from "../../format.ts";
import { effectsOf } from "../effects.ts";

interface Term {
  label: string;
  cells: string[];
}

/** Every list but `terms` has an entry for each facing. */
interface ShieldTable {
  facings: string[];
  terms: Term[];
  shield: number[];
  resolve: string[];
  major: number[];
}

/** S13 as a table: a row for each term and a column for each facing, down to the totals that S5 compares. */
export function shieldSumView(vehicle: SkirmishVehicleModel): ShieldTable {
  const { rules, _source: stored } = vehicle;
  const effects = effectsOf(vehicle.parent).filter((effect) => effect.active);
  const sums = FACINGS.map((facing) => skirmish.shieldSum(rules, facing));
  const onAll = shares(effects, "system.shield", rules.shield - stored.shield);
  const onFacing = (facing: Facing): number[] =>
    shares(effects, `system.facings.${facing}.shield`, vehicle.facings[facing].shield - stored.facings[facing].shield);
  const byFacing = FACINGS.map(onFacing);

  const term = (label: string, values: number[]): Term => ({
    label,
    cells: values.map((value) => (value ? signed(value) : "")),
  });
  const effectTerms = effects.map(({ name }, index) =>
    term(
      name,
      byFacing.map((share) => share[index]! + onAll[index]!),
    ),
  );
  return {
    facings: FACINGS.map((facing) => t(`Facing.${facing}`)),
    terms: [
      { label: t("Sheet.Sum.base"), cells: FACINGS.map(() => String(stored.shield)) },
      ...effectTerms.filter(({ cells }) => cells.some(Boolean)),
      term(
        t("Sheet.Sum.facing"),
        FACINGS.map((facing) => stored.facings[facing].shield),
      ),
      term(
        t("Sheet.Sum.lost"),
        sums.map(({ lost }) => -lost),
      ),
      term(
        t("Sheet.Sum.penalty"),
        sums.map(({ penalty }) => -penalty),
      ),
    ],
    shield: sums.map(({ total }) => total),
    resolve: sums.map(() => signed(vehicle.current.resolve)),
    major: FACINGS.map((facing) => skirmish.thresholds(rules, facing).major),
  };
}

/**
 * How much of a stat's change each effect made. One that adds made what it says. The rest is put down to the last one
 * that does something else, such as override, so that the column always adds up.
 */
function shares(effects: ActiveEffect[], key: string, change: number): number[] {
  const changes = effects.map((effect) => changesOf(effect).filter((each) => each.key === key));
  const added = changes.map((own) =>
    own.reduce((sum, { operation, value }) => sum + (operation === "add" ? Number(value) || 0 : 0), 0),
  );
  const last = changes.findLastIndex((own) => own.some(({ operation }) => operation !== "add"));
  const rest = added.reduce((left, share) => left - share, change);
  return added.map((share, index) => (index === last ? share + rest : share));
}
