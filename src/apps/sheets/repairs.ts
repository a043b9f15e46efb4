import type { Repair } from "../../data/messages/action.ts";
import { t } from "../../platform/text.ts";

export interface Repairable {
  part: Repair["part"];
  /** The system, when the part is one. */
  id?: string;
  name: string;
  /** How it stands, such as "2 lost". */
  state: string;
  isDamaged: boolean;
  isMinor?: boolean;
}

export function loss(part: Repair["part"], name: string, lost: number): Repairable {
  return { part, name, state: lost ? t("Sheet.lost", { lost }) : t("Sheet.whole"), isDamaged: lost > 0 };
}

export function poolLoss({ pool, poolName }: { pool: { value: number; max: number }; poolName: string }): Repairable {
  return loss("pool", t(`Actor.FIELDS.${poolName}.value.label`), pool.max - pool.value);
}
