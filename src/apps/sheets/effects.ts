import { changesOf, withChanges, type EffectChange } from "../../platform/generation.ts";
import { t } from "../../platform/text.ts";
import { LIMITS } from "../../rules/index.ts";
import { choicesOf, numberField, type Field } from "./controls.ts";
import { saveChanges, type Value } from "./editing.ts";

type SimpleChange = EffectChange & { operation: "add" | "override" };

interface EffectRow {
  index: number;
  id: string | null;
  name: string;
  isOn: boolean;
  /** The controls of each change, unless it has one that they cannot express. */
  editor: { rows: Field[][] } | false;
}

/** An actor's own effects, and those that its weapons pass on to it. */
export function effectsOf(actor: Actor): ActiveEffect[] {
  return [...actor.allApplicableEffects()];
}

/** Every stat that an effect can change, as the choices of a select. */
export function effectStats(actor: Actor, stats: string[]): Record<string, string> {
  const bonuses = Object.keys((actor.system as { weaponBonus: object }).weaponBonus);
  const paths = [...stats, ...bonuses.map((stat) => `weaponBonus.${stat}`)];
  return Object.fromEntries(paths.map((path) => [`system.${path}`, t(`Actor.FIELDS.${path}.label`)]));
}

export function effectsView(actor: Actor, stats: Record<string, string>): EffectRow[] {
  const operations = choicesOf("Sheet.Operation", ["add", "override"]);
  const isSimple = ({ key, operation, value }: EffectChange): boolean =>
    key in stats && operation !== "other" && Number.isFinite(Number(value));

  return effectsOf(actor).map((effect, index) => {
    const changes = changesOf(effect);
    const rows = changes.map(({ key, operation, value }, row) => {
      const path = `effect.${index}.changes.${row}`;
      const bounds = { min: -LIMITS.stat, step: key === "system.move" ? "any" : "1" } as const;
      return [
        { name: `${path}.key`, label: t("Sheet.stat"), value: key, choices: stats },
        { name: `${path}.operation`, label: t("Sheet.operation"), value: operation, choices: operations },
        numberField(`${path}.value`, t("Sheet.value"), Number(value), bounds),
      ];
    });
    // The editor rewrites all of an effect's changes, so it keeps away from one that holds any it cannot express.
    return {
      index,
      id: effect.id,
      name: effect.name,
      isOn: !effect.disabled,
      editor: changes.every(isSimple) && { rows },
    };
  });
}

export function newChange(stats: Record<string, string>): SimpleChange {
  return { key: Object.keys(stats)[0]!, operation: "add", value: "1" };
}

export function editChanges(effect: ActiveEffect, edit: (changes: SimpleChange[]) => unknown): Promise<unknown> {
  const changes = changesOf(effect) as SimpleChange[];
  edit(changes);
  return saveChanges(effect, withChanges(changes));
}

/** Saves a control that is named `effect.<index>.<field>`. */
export async function saveEffect(actor: Actor, name: string, value: Value): Promise<unknown> {
  const [, index, field, row, part] = name.split(".");
  const effect = effectsOf(actor)[Number(index)];
  if (!effect) return undefined;
  if (field !== "changes") return saveChanges(effect, field === "on" ? { disabled: !value } : { name: value });
  return editChanges(effect, (changes) => Object.assign(changes[Number(row)] ?? {}, { [part!]: String(value) }));
}
