import type { Reach } from "../battlefield/survey.ts";
import { modelOf } from "../data/actors/actor-model.ts";
import { HeroicCharacterModel } from "../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../data/actors/heroic-vehicle.ts";
import { HeroicWeaponModel, type HeroicProfile } from "../data/items/heroic-weapon.ts";
import { SkirmishWeaponModel, type SkirmishProfile } from "../data/items/skirmish-weapon.ts";
import { refuse } from "../platform/refusal.ts";
import { systemPath, t } from "../platform/text.ts";
import { FACINGS, heroic } from "../rules/index.ts";

const UNARMED = "unarmed";
export const CHARGE = "charge";

interface ArmBase extends Reach {
  /** The item's id, `UNARMED` or `CHARGE`. */
  id: string;
  name: string;
  img: string;
  item: Item | null;
}

export type SkirmishArm = ArmBase & SkirmishProfile & { ruleset: "skirmish" };
export type HeroicArm = ArmBase & HeroicProfile & { ruleset: "heroic" };

/** Something to attack with: a weapon, a fist or the vehicle itself, with every Active Effect counted in. */
export type Arm = SkirmishArm | HeroicArm;

/**
 * All that an actor has to attack with, a weapon of the wrong ruleset included.
 * @param scene  Where it attacks, since a fist or a charge reaches so many grid spaces.
 */
export function armsOf(actor: Actor, scene: Scene | null = actor.token?.parent ?? canvas.scene): Arm[] {
  const space = scene?.grid.distance ?? 1;
  const weapons = actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => weaponArm(item) ?? []);
  const model: unknown = actor.system;
  if (model instanceof HeroicCharacterModel) return [...weapons, bodyArm(actor, UNARMED, model.strength, space)];
  if (!(model instanceof HeroicVehicleModel)) return weapons;
  const speed = heroic.currentSpeed(model.rules);
  return [...weapons, bodyArm(actor, CHARGE, speed, speed * space)];
}

export function armOf(actor: Actor, id: string, scene?: Scene | null): Arm {
  const arm = armsOf(actor, scene).find((each) => each.id === id) ?? refuse("weaponGone");
  return arm.ruleset === modelOf(actor)?.ruleset
    ? arm
    : refuse("wrongWeapon", { ruleset: t(`Ruleset.${arm.ruleset}`) });
}

function weaponArm(item: Item): Arm | undefined {
  const weapon: unknown = item.system;
  if (!(weapon instanceof SkirmishWeaponModel || weapon instanceof HeroicWeaponModel)) return undefined;
  const { ruleset, profile, facings, currentRange: range } = weapon;
  return { id: item.id, name: item.name, img: item.img, item, ruleset, range, facings, ...profile } as Arm;
}

/** An unarmed attack reaches one grid space, and a charge as many as the vehicle has Speed (H2, H22). */
function bodyArm(actor: Actor, id: string, damage: number, range: number): HeroicArm {
  return {
    id,
    name: t(`Arm.${id}`),
    img: id === CHARGE ? actor.img! : systemPath("assets/icons/weapon.svg"),
    item: null,
    ruleset: "heroic",
    range,
    facings: [...FACINGS],
    damage,
    kind: "bashing",
    bonus: 0,
    bleeding: false,
    draining: false,
  };
}
