import { HeroicCharacterModel } from "../../data/actors/heroic-character.ts";
import { HeroicVehicleModel } from "../../data/actors/heroic-vehicle.ts";
import { allActors } from "../../data/ref.ts";
import { difference, type State } from "../../data/state.ts";
import { holdLead } from "../resolver/election.ts";

/** H16, H25: what a hit left hanging before the combat began comes due in its first round. */
export async function carryIntoCombat(): Promise<void> {
  for (const actor of allActors()) {
    const model: unknown = actor.system;
    if (!(model instanceof HeroicVehicleModel || model instanceof HeroicCharacterModel)) continue;
    const { after } = difference(
      model.state,
      model instanceof HeroicVehicleModel ? ofVehicle(model) : ofCharacter(model),
    );
    if (Object.keys(after).length === 0) continue;
    await holdLead();
    await actor.update({ system: after });
  }
}

function ofVehicle(vehicle: HeroicVehicleModel): State {
  const { shaken, corrections } = vehicle;
  if (shaken.length + corrections.length === 0) return {};
  const { clock } = vehicle;
  return {
    shaken: shaken.map((moment) => clock.carriedOver(moment)),
    corrections: corrections.map((correction) => ({ ...correction, due: clock.carriedOver(correction.due) })),
  };
}

function ofCharacter(character: HeroicCharacterModel): State {
  const { stunned, lostTurn } = character;
  if (!stunned && !lostTurn) return {};
  const { clock } = character;
  return { stunned: clock.carriedOver(stunned), lostTurn: clock.carriedOver(lostTurn) };
}
