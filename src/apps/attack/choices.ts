import { currentTargets, type Aim, type AttackOptions, type Shooter } from "../../combat/declare.ts";
import { modelOf } from "../../data/actors/actor-model.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { berthOf } from "../../data/actors/seating.ts";
import type { Overrides } from "../../data/messages/action.ts";
import { actorOf, isHiddenFrom, partyAt, refTo, tokenOf, tokenOn, type Party, type Ref } from "../../data/ref.ts";
import { t } from "../../platform/text.ts";

/** What the user has entered for one target. A field that is left out follows the measurement. */
export interface Entry extends Overrides {
  /** The UUID of the vehicle, or of the passenger, that is aimed at. */
  part?: string;
  shots?: number;
}

export interface Option {
  value: string;
  label: string;
}

/** What a macro has chosen before the dialog opens. Its aims stand in place of the user's targets. */
export interface Preset extends AttackOptions {
  aims?: Aim[] | undefined;
}

/** Everything that has been chosen in the attack dialog. */
export class Choices implements AttackOptions {
  modifier: number;
  calledShot: boolean;
  /** The UUID of a target that was picked from the list. It counts while no token is targeted. */
  picked: string = "";
  readonly #given: Ref[];
  readonly #entries = new Map<string, Entry>();

  constructor({ modifier = 0, calledShot = false, aims = [] }: Preset = {}) {
    this.modifier = modifier;
    this.calledShot = calledShot;
    this.#given = aims.map(({ target }) => refTo(target));
    for (const { target, shots, facing, overrides } of aims) {
      const entry = { ...(shots !== undefined && { shots }), ...(facing && { facing }), ...overrides };
      this.#entries.set(refTo(target).uuid, entry);
    }
  }

  get targets(): Party[] {
    const given = this.#given.flatMap((ref) => (isHiddenFrom(game.user, ref) ? [] : (partyAt(ref.uuid) ?? [])));
    const targeted = given.length > 0 ? given : currentTargets();
    const picked = partyAt(this.picked);
    return targeted.length > 0 || !picked ? targeted : [picked];
  }

  get aims(): Aim[] {
    return this.targets.map((target) => {
      const { part = "", shots, ...overrides } = this.entry(target.uuid);
      return {
        target: partyAt(part) ?? target,
        shots,
        facing: overrides.facing,
        overrides: game.user.isGM ? overrides : {},
      };
    });
  }

  entry(target: string): Entry {
    return this.#entries.get(target) ?? {};
  }

  /** Takes the value of one of the dialog's controls. An emptied one goes back to its default. */
  read(control: HTMLInputElement | HTMLSelectElement): void {
    const { field = "", target } = control.dataset;
    const value = valueOf(control);
    if (!target) {
      Object.assign(this, { [field]: value ?? new Choices()[field as keyof Choices] });
      return;
    }
    const { [field as keyof Entry]: _replaced, ...entry } = this.entry(target);
    this.#entries.set(target, value === undefined ? entry : { ...entry, [field]: value });
  }
}

function valueOf(control: HTMLInputElement | HTMLSelectElement): string | number | boolean | undefined {
  if (control.type === "checkbox") return control.checked;
  if (control.value === "") return undefined;
  return control.type === "number" ? Number(control.value) : control.value;
}

/** Whom the user could pick by hand: the tokens that they can see, or with no token to shoot from, the actors (B9). */
export function candidatesFor({ actor, token, arm }: Shooter): Option[] {
  const parties: Party[] = token
    ? token.parent!.tokens.filter((other) => game.user.isGM || (other.object?.isVisible === true && !other.isSecret))
    : game.actors.filter(({ visible }) => visible);
  return parties
    .filter((party) => {
      const model = modelOf(actorOf(party));
      return model?.ruleset === arm.ruleset && !model.isWreck && model.parent !== actor;
    })
    .map(({ uuid, name }) => ({ value: uuid, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** The vehicle behind a target, and each of its passengers who can be targeted (H7). Empty if there is no choice. */
export function partsOf(target: Party): Option[] {
  const scene = tokenOf(target)?.parent;
  const actor = actorOf(target);
  const vehicle = actor?.system instanceof HeroicVehicleModel ? actor.system : actor && berthOf(actor, scene)?.vehicle;
  if (!vehicle) return [];
  const partyFor = (each: Actor): Party => (each === actor ? target : (tokenOn(each, scene) ?? each));
  const options = [
    { party: partyFor(vehicle.parent), role: "" },
    ...vehicle.passengers
      .filter(({ seat, character }) => seat.exposure !== "concealed" || character.parent === actor)
      .map(({ seat, character }) => ({ party: partyFor(character.parent), role: t(`Role.${seat.role}`) })),
  ].filter(({ party }) => !isHiddenFrom(game.user, refTo(party)));
  if (options.length < 2) return [];
  return options.map(({ party: { uuid, name }, role }) => ({ value: uuid, label: role ? `${name} (${role})` : name }));
}
