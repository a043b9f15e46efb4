import { HeroicCharacterModel } from "../data/actors/heroic-character.ts";
import { HeroicVehicleModel, type Correction } from "../data/actors/heroic-vehicle.ts";
import { SkirmishModel } from "../data/actors/skirmish-model.ts";
import { Clock, type Moment } from "../data/clock.ts";
import { allActors } from "../data/ref.ts";
import { difference, type State } from "../data/state.ts";
import { holdLead } from "./resolver/election.ts";

/** The parts of a Heroic actor's state that name a round. */
type Timed = { shaken?: Moment[]; corrections?: Correction[]; stunned?: Moment; lostTurn?: Moment };

/** What a hit left hanging before a combat comes due in its first round (H16, H25), and marks from then clear (B11). */
export async function carryIntoCombat(): Promise<void> {
  for (const actor of allActors()) {
    const system = updateFor(actor);
    if (!system) continue;
    await holdLead();
    await actor.update({ system });
  }
}

function updateFor(actor: Actor): State | undefined {
  const model: unknown = actor.system;
  if (model instanceof HeroicVehicleModel || model instanceof HeroicCharacterModel) return heroicUpdate(model);
  const isMarked = model instanceof SkirmishModel && model.actedIn.startsWith(":");
  return isMarked && new Clock([actor]).combat ? { actedIn: "" } : undefined;
}

function heroicUpdate(model: HeroicVehicleModel | HeroicCharacterModel): State | undefined {
  const { shaken, corrections, stunned, lostTurn } = model as Timed;
  if (!shaken?.length && !corrections?.length && !stunned && !lostTurn) return undefined;
  const { clock, state } = model;
  const { after } = difference(state, carried(state, clock));
  if (Object.keys(after).length === 0) return undefined;
  // The receipts move with the state, or Undo would take this for somebody's edit.
  const receipts = model.receipts.map(({ report, ...receipt }) => ({
    ...receipt,
    report: { ...report, before: carried(report.before, clock), after: carried(report.after, clock) },
  }));
  return foundry.utils.deepClone({ ...after, receipts });
}

function carried(state: State, clock: Clock): State {
  const { shaken, corrections, stunned, lostTurn } = state as Timed;
  return {
    ...state,
    ...(shaken && { shaken: shaken.map((moment) => clock.carriedOver(moment)) }),
    ...(corrections && { corrections: corrections.map((each) => ({ ...each, due: clock.carriedOver(each.due) })) }),
    ...(stunned && { stunned: clock.carriedOver(stunned) }),
    ...(lostTurn && { lostTurn: clock.carriedOver(lostTurn) }),
  };
}
