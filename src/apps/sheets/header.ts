import { modelOf } from "../../data/actors/actor-model.ts";
import { systemPath, t } from "../../platform/text.ts";
import { systemField, type Field } from "./controls.ts";

/** A pool larger than this is drawn as one bar, without a division for each point. */
const MOST_SEGMENTS = 20;

interface IdentityView {
  name: string;
  img: string | null | undefined;
  editable: boolean;
  limited: boolean;
}

interface VitalsView {
  type: string;
  isWreck: boolean;
  wreckCover: Field | false;
  badges: { label: string; img: string }[];
  /** Stamina has no control for its maximum, which is derived. */
  pool: { value: Field; max: Field | null; total: number; percent: number; segments: number; tone: string };
}

/** All that someone with limited permission sees. */
export function identityView(document: Actor | Item, isEditable: boolean): IdentityView {
  return { name: document.name, img: document.img, editable: isEditable, limited: document.limited };
}

export function typeName(document: Actor | Item): string {
  return game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);
}

/** What heads every tab of an actor: its conditions, and its HP, Structure or Stamina. */
export function vitalsView(actor: Actor): VitalsView {
  const { pool, poolName, badges, isWreck } = modelOf(actor)!;
  const share = pool.value / pool.max;
  return {
    type: typeName(actor),
    isWreck,
    wreckCover: isWreck && game.user.isGM && systemField(actor, "wreckCover"),
    badges: badges.map((id) => ({ label: t(`Condition.${id}`), img: systemPath(`assets/conditions/${id}.svg`) })),
    pool: {
      value: { ...systemField(actor, `${poolName}.value`), max: pool.max },
      max: poolName === "stamina" ? null : systemField(actor, `${poolName}.max`),
      total: pool.max,
      percent: share * 100,
      segments: pool.max > MOST_SEGMENTS ? 1 : pool.max,
      tone: share > 2 / 3 ? "good" : share > 1 / 3 ? "minor" : "major",
    },
  };
}
