import { asData, asSources, type Data } from "../../shared/data.ts";
import { type DataField, NumberField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { generation } from "../state.ts";
import { deprecatedIn14, only } from "../strict.ts";
import { getProperty, setProperty } from "../utils.ts";
import { Document } from "./document.ts";
import { anything, Defaults, flag, list, name, number, set, stamped, subtype, text } from "./schema.ts";

/** In the order of v13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
};

interface Change {
  key: string;
  priority: number;
  apply: (actor: Document) => unknown;
}

/** A change to a schema field is cleaned by that field, so it is clamped and rounded like any other value. */
function applyChange(actor: Document, key: string, type: string, value: unknown): unknown {
  const current = getProperty(actor, key);
  const field = actor.system instanceof TypeDataModel ? actor.system.schema.getField(key.slice(7)) : undefined;
  const numeric = field instanceof NumberField || typeof current === "number";
  const given = numeric ? Number(value) || 0 : value;
  const result = type === "override" ? given : numeric ? ARITHMETIC[type]?.(Number(current), Number(given)) : undefined;
  if (result !== undefined) setProperty(actor, key, field ? field.clean(result) : result);
  return getProperty(actor, key);
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...stamped(),
      ...subtype("ActiveEffect", "base"),
      ...only(13, { changes: list() }),
      ...only(14, { system: new Defaults({ changes: [] }) }),
      name: name(),
      img: anything(),
      description: text(),
      disabled: flag(),
      duration: new Defaults(),
      origin: anything(),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: set(),
      sort: number(0),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" ? this.parent.parent : this.parent;
  }

  /** The stored changes, each with v14's string `type`. */
  get storedChanges(): Data[] {
    if (generation >= 14) return asSources(asData(this._source.system).changes);
    return asSources(this._source.changes).map((change) => ({
      ...change,
      type: CHANGE_TYPES[Number(change.mode ?? 2)],
    }));
  }

  changesIn(wanted: string): Change[] {
    return this.storedChanges
      .filter(({ key, phase = "initial" }) => key && phase === wanted)
      .map(({ key, type = "add", value, priority, mode }) => {
        if (mode !== undefined) deprecatedIn14("A change's numeric mode");
        return {
          key: key as string,
          priority: Number(priority ?? CHANGE_TYPES.indexOf(type as string) * 10),
          apply: (actor) => applyChange(actor, key as string, type as string, value),
        };
      });
  }
}
