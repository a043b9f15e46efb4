import { armsOf, CHARGE, type Arm } from "../../combat/arms.ts";
import { mayAttack } from "../../combat/attack.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, type Facing } from "../../rules/index.ts";
import { signed } from "../format.ts";
import { traitsOf } from "../traits.ts";

interface ArmRow extends Pick<Arm, "id" | "name" | "img"> {
  problem: string | undefined;
  /** What its attack button says. */
  verb: string;
  figures: { label: string; value: string | number }[];
  traits: string;
  isItem: boolean;
  isOwnItem: boolean;
  canAttack: boolean;
}

export interface ArmsView {
  bearer: string;
  isOwnSheet: boolean;
  rows: ArmRow[];
}

/** Why this actor cannot use the weapon, if it is of the other ruleset. */
export function misfit(actor: Actor, { name, ruleset }: Pick<Arm, "name" | "ruleset">): string | undefined {
  const own = modelOf(actor)?.ruleset ?? ruleset;
  if (ruleset === own) return undefined;
  return t("Sheet.misfit", { name, weapon: t(`Ruleset.${ruleset}`), actor: t(`Ruleset.${own}`) });
}

export function fieldOfFireName(facings: Facing[]): string {
  if (facings.length === FACINGS.length) return t("Sheet.turret");
  return facings.map((facing) => t(`Facing.${facing}`)).join(", ") || t("Sheet.noFacing");
}

/** The rows of a weapon list. Only the bearer's own sheet, not a passenger's, can change them. */
export function armsView(bearer: Actor, isOwnSheet: boolean): ArmsView {
  const { isVehicle, isDown } = modelOf(bearer)!;
  const rows = armsOf(bearer).map((arm) => {
    const problem = misfit(bearer, arm);
    const arc = isVehicle && arm.item && fieldOfFireName(arm.facings);
    const kind = arm.ruleset === "heroic" && t(`Kind.${arm.kind}`);
    return {
      id: arm.id,
      name: arm.name,
      img: arm.img,
      problem,
      verb: arm.id === CHARGE ? arm.name : t("Sheet.attack"),
      figures: figuresOf(arm),
      traits: [arc, kind, ...traitsOf(arm)].filter(Boolean).join(" · "),
      isItem: arm.item !== null,
      isOwnItem: arm.item !== null && isOwnSheet,
      canAttack: !problem && !isDown && !bearer.pack && mayAttack(bearer, arm, game.user),
    };
  });
  return { bearer: bearer.uuid, isOwnSheet, rows };
}

function figuresOf(arm: Arm): ArmRow["figures"] {
  const range = arm.range ?? "∞";
  const figures =
    arm.ruleset === "skirmish"
      ? { range, shots: arm.shots, force: arm.force }
      : { range, damage: arm.damage, bonus: signed(arm.bonus) };
  return Object.entries(figures).map(([stat, value]) => ({ label: t(`Weapon.FIELDS.${stat}.label`), value }));
}
