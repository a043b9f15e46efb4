import { findReserved, recall } from "../battlefield/reserve.ts";
import { modelOf, type AnyActorModel } from "../data/actors/actor-model.ts";
import { SkirmishVehicleModel, vehicleState } from "../data/actors/skirmish-vehicle.ts";
import { REPAIRS, type Repair, type Return } from "../data/messages/action.ts";
import { actorAt } from "../data/ref.ts";
import { difference, overlay, type State } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { skirmish } from "../rules/index.ts";
import { requireGM, requireOwner, subjectModel, type Play } from "./play.ts";

/** What a full repair sets besides the pool and the systems. An actor takes only the fields that it has. */
const WHOLE: State = {
  shieldLoss: 0,
  sustainedPool: 0,
  speedLoss: 0,
  armorLoss: 0,
  shaken: [],
  corrections: [],
  outOfControl: false,
  prone: false,
  stunned: "",
  lostTurn: "",
};

/** S16, and recovery in Heroic. It is a request like any other, so it cannot cross with a hit and can be undone. */
export const REPAIR: Play<Repair> = {
  authorise: requireOwner,

  check(action) {
    if (!REPAIRS.includes(action.part)) refuse("noPart", { parts: REPAIRS.join(", ") });
    const model = subjectModel(action.subject);
    if (Object.keys(difference(model.state, mended(model, action)).after).length === 0) refuse("nothingToRepair");
  },

  async resolve(action, ledger) {
    await ledger.apply(action.subject, (model) => {
      const vehicle: unknown = model;
      const system = vehicle instanceof SkirmishVehicleModel && action.system ? vehicle.systemName(action.system) : "";
      return { story: { type: "repaired", part: action.part, system }, state: mended(model, action) };
    });
  },
};

/** W5: a vehicle comes back from the reserve whole. */
export const RETURN: Play<Return> = {
  authorise: requireGM,

  check({ subject }) {
    // The reserve forgets a vehicle a moment after it is back, and a second request must not mend it again.
    const isBack = modelOf(actorAt(subject.uuid))?.isWreck === false;
    if (isBack || findReserved(subject.uuid).length === 0) refuse("notReserved");
  },

  async resolve({ subject }, ledger) {
    await recall(subject.uuid);
    await ledger.apply(subject, (model) => ({
      story: { type: "repaired", part: "returned", system: "" },
      state: mended(model, { part: "all" }),
    }));
  },
};

function mended(model: AnyActorModel, { part, system = "" }: Pick<Repair, "part" | "system">): State {
  const pool = { [model.poolName]: model.pool.max, wrecked: false, dying: false };
  const parts: Record<Repair["part"], () => State> = {
    all: () => overlay([mendSystems(model, { systems: true }), WHOLE, pool]),
    pool: () => pool,
    system: () => mendSystems(model, { system }),
    shield: () => ({ shieldLoss: 0, sustainedPool: 0 }),
    speed: () => ({ speedLoss: 0 }),
    armor: () => ({ armorLoss: 0 }),
  };
  return parts[part]();
}

function mendSystems(model: unknown, which: { systems: true } | { system: string }): State {
  if (!(model instanceof SkirmishVehicleModel)) return {};
  if ("system" in which && !model.systems.some(({ id }) => id === which.system)) refuse("noSystem");
  return vehicleState(skirmish.repair(model.rules, which));
}
