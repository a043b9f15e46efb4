import { blankSystem, PENALTIES } from "../../../data/actors/skirmish-vehicle.ts";
import type { SkirmishVehicleModel, VehicleSystem } from "../../../data/actors/skirmish-vehicle.ts";
import { t } from "../../../platform/text.ts";
import { FACINGS, skirmish, type Condition } from "../../../rules/index.ts";
import type { Actions, Host } from "../actor-actions.ts";
import { numberField, systemField, type Field } from "../controls.ts";
import { inOrder, saveChanges } from "../editing.ts";

interface SystemsView {
  penaltyNames: string[];
  isLastSystem: boolean;
  hasPreset: boolean;
  systems: { index: number; id: string; name: string; condition: Condition; penalties: Field[] }[];
  facings: { label: string; system: Field; shield: Field }[];
}

const DAMAGED = ["minor", "major"] as const;

/** The editors of a vehicle's systems, their penalties, and the facings that they lie behind (S15). */
export function systemsView(vehicle: SkirmishVehicleModel): SystemsView {
  const { rules } = vehicle;
  const names = Object.fromEntries(vehicle.systems.map(({ id }) => [id, vehicle.systemName(id)]));
  const stats = PENALTIES.map((stat) => t(`Actor.FIELDS.${stat}.label`));
  const penalties = (system: VehicleSystem, index: number): Field[] =>
    DAMAGED.flatMap((condition) =>
      PENALTIES.map((stat, column) => {
        const words = { name: names[system.id]!, condition: t(`Damage.${condition}`), stat: stats[column]! };
        const step = stat === "move" ? "any" : "1";
        return numberField(
          `systems.${index}.${condition}.${stat}`,
          t("Sheet.penalty", words),
          system[condition][stat],
          { step },
        );
      }),
    );
  return {
    penaltyNames: [...stats, ...stats],
    isLastSystem: vehicle.systems.length === 1,
    hasPreset: vehicle.systems.some(({ id }) => id in skirmish.PRESET_PENALTIES),
    systems: vehicle.systems.map((system, index) => ({
      index,
      id: system.id,
      name: names[system.id]!,
      condition: rules.systems[system.id]!.condition,
      penalties: penalties(system, index),
    })),
    facings: FACINGS.map((id) => ({
      label: t(`Facing.${id}`),
      system: {
        ...systemField(vehicle.parent, `facings.${id}.system`),
        value: rules.facings[id].system,
        choices: names,
      },
      shield: systemField(vehicle.parent, `facings.${id}.shield`),
    })),
  };
}

/** Foundry cannot update one entry of a list, so every edit writes all of it. */
export function editSystems(actor: Actor, edit: (systems: VehicleSystem[]) => unknown): Promise<unknown> {
  const vehicle = actor.system as SkirmishVehicleModel;
  const systems = structuredClone(vehicle.systems) as VehicleSystem[];
  edit(systems);
  return saveChanges(actor, { system: { systems } });
}

export const SYSTEM_ACTIONS: Actions<Host> = {
  addSystem() {
    return inOrder(this, () =>
      editSystems(this.actor, (systems) => systems.push(blankSystem(foundry.utils.randomID()))),
    );
  },

  deleteSystem(_event, { dataset: { id } }) {
    const remove = (systems: VehicleSystem[]): void => {
      const index = systems.findIndex((system) => system.id === id);
      if (index >= 0 && systems.length > 1) systems.splice(index, 1);
    };
    return inOrder(this, () => editSystems(this.actor, remove));
  },

  fillPreset() {
    const fill = (systems: VehicleSystem[]): void => {
      for (const system of systems) {
        const preset = skirmish.PRESET_PENALTIES[system.id];
        if (preset)
          foundry.utils.mergeObject(system, foundry.utils.mergeObject(blankSystem(system.id, system.name), preset));
      }
    };
    return inOrder(this, () => editSystems(this.actor, fill));
  },
};
