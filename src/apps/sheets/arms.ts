import { armsOf, CHARGE, type Arm } from "../../combat/arms.ts";
import { mayAttack } from "../../combat/attack.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { t } from "../../platform/text.ts";
import { FACINGS, type Facing } from "../../rules/index.ts";
import { signed } from "./controls.ts";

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
export function armsView(bearer: Actor, isOwnSheet: boolean): object {
  const { isVehicle, isDown } = modelOf(bearer)!;
  const rows = armsOf(bearer).map((arm) => {
    const problem = misfit(bearer, arm);
    return {
      id: arm.id,
      name: arm.name,
      img: arm.img,
      problem,
      verb: arm.id === CHARGE ? arm.name : t("Sheet.attack"),
      figures: figuresOf(arm),
      traits: [isVehicle && arm.item && fieldOfFireName(arm.facings), ...traitsOf(arm)].filter(Boolean).join(" · "),
      isItem: arm.item !== null,
      isOwnItem: arm.item !== null && isOwnSheet,
      canAttack: !problem && !isDown && !bearer.pack && mayAttack(bearer, arm, game.user),
    };
  });
  return { bearer: bearer.uuid, isOwnSheet, rows };
}

function figuresOf(arm: Arm): { label: string; value: string | number }[] {
  const range = arm.range ?? "∞";
  const figures =
    arm.ruleset === "skirmish"
      ? { range, shots: arm.shots, force: arm.force }
      : { range, damage: arm.damage, bonus: signed(arm.bonus) };
  return Object.entries(figures).map(([stat, value]) => ({ label: t(`Weapon.FIELDS.${stat}.label`), value }));
}

function traitsOf(arm: Arm): (string | false)[] {
  const name = (trait: string): string => t(`Weapon.FIELDS.${trait}.label`);
  if (arm.ruleset === "heroic") {
    return [t(`Kind.${arm.kind}`), arm.bleeding && name("bleeding"), arm.draining && name("draining")];
  }
  return [
    arm.die !== 6 && t("Sheet.die", { faces: arm.die }),
    arm.sustained > 0 && `${name("sustained")} ${arm.sustained}`,
    arm.grievous && name("grievous"),
  ];
}
