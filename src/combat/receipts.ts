import { modelOf } from "../data/actors/actor-model.ts";
import type { Receipt } from "../data/messages/receipt.ts";
import type { RequestModel } from "../data/messages/request.ts";
import { actorAt, allActors } from "../data/ref.ts";
import type { State } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { holdLead } from "./resolver/election.ts";

/** The update option that marks a write as a request's own. */
export const BY_REQUEST = "hullDownRequest";

export function receiptsOn(actor: Actor | undefined): Receipt[] {
  return modelOf(actor)?.receipts ?? [];
}

/** The actors that hold a receipt under a card's id. It looks at the whole world, so a request asks once. */
export function holdersOf({ parent: { id } }: RequestModel): Actor[] {
  return allActors().filter((actor) => receiptsOn(actor).some(({ request }) => request === id));
}

/** What a request has done to these actors. A copy of an actor has its receipts too, and those do not count. */
export function receiptsFor({ parent, posted }: RequestModel, actors: Actor[]): Receipt[] {
  return actors.flatMap((actor) =>
    receiptsOn(actor).filter(
      (receipt) => receipt.request === parent.id && receipt.posted === posted && receipt.report.actor === actor.uuid,
    ),
  );
}

/** Whether a card that had this one's id, and has been deleted, is known to have landed. */
export function isIdSpent({ parent, posted }: RequestModel, holders: Actor[]): boolean {
  return holders.some((actor) =>
    receiptsOn(actor).some((each) => each.request === parent.id && each.posted !== posted),
  );
}

/** Writes state and receipts together. Returns false if the actor has been deleted in the meantime. */
export async function store(actor: Actor, state: State, receipts: Receipt[]): Promise<boolean> {
  const { uuid } = actor;
  const system = foundry.utils.deepClone({ ...modelOf(actor)!.toUpdate(state), receipts });
  await holdLead();
  try {
    await actorAt(uuid)?.update({ system } as never, { [BY_REQUEST]: true } as never);
  } catch (error) {
    if (actorAt(uuid)) throw error;
  }
  // Foundry drops an update that fails validation or that a module vetoes, and does not throw.
  const outline = (all: Receipt[]): string => all.map(({ request, visit, undone }) => [request, visit, undone]).join();
  const stored = actorAt(uuid);
  return Boolean(stored) && (outline(receiptsOn(stored)) === outline(receipts) || refuse("notStored"));
}
