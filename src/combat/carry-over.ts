import { HeroicCharacterModel } from "../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../data/actors/heroic-vehicle.ts";
import { SkirmishModel } from "../data/actors/skirmish-model.ts";
import { Clock } from "../data/clock.ts";
import { allActors } from "../data/ref.ts";
import { difference, type State } from "../data/state.ts";
import { holdLead } from "./resolver/election.ts";

/** What a hit left hanging before a combat comes due in its first round (H16, H25), and marks from then clear (B11). */
export async function carryIntoCombat(): Promise<void> {
  for (const actor of allActors()) {
    const system = carriedOver(actor);
    if (Object.keys(system).length === 0) continue;
    await holdLead();
    await actor.update({ system });
  }
}

function carriedOver(actor: Actor): State {
  const model: unknown = actor.system;
  if (model instanceof HeroicVehicleModel) return ofVehicle(model);
  if (model instanceof HeroicCharacterModel) return ofCharacter(model);
  const isMarked = model instanceof SkirmishModel && model.actedIn.startsWith(":");
  return isMarked && new Clock([actor]).combat ? { actedIn: "" } : {};
}

function ofVehicle(vehicle: HeroicVehicleModel): State {
  const { shaken, corrections } = vehicle;
  if (shaken.length + corrections.length === 0) return {};
  const { clock } = vehicle;
  return difference(vehicle.state, {
    shaken: shaken.map((moment) => clock.carriedOver(moment)),
    corrections: corrections.map((correction) => ({ ...correction, due: clock.carriedOver(correction.due) })),
  }).after;
}

function ofCharacter(character: HeroicCharacterModel): State {
  const { stunned, lostTurn } = character;
  if (!stunned && !lostTurn) return {};
  const { clock } = character;
  return difference(character.state, { stunned: clock.carriedOver(stunned), lostTurn: clock.carriedOver(lostTurn) })
    .after;
}
