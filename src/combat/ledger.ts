import { modelOf, type AnyActorModel } from "../data/actors/actor-model.ts";
import { bounded } from "../data/fields.ts";
import { RECEIPTS_KEPT, type Receipt } from "../data/messages/receipt.ts";
import { changedAnything, type Report, type Story } from "../data/messages/report.ts";
import type { RequestModel } from "../data/messages/request.ts";
import { actorOf, partyAt, refTo, tokenOf, type Party, type Ref } from "../data/ref.ts";
import { difference, overlay, type State } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { requireLead } from "./resolver/election.ts";

/** The update option that marks a write as a request's own. */
export const BY_REQUEST = "hullDownRequest";

/** What one step of a request does to one party. */
export interface Step<Told extends Story> {
  story: Told;
  /** The new values. Any that are left out stay as they are. */
  state?: State;
  /** Whether it is damage, which the damage hooks fire for. */
  harmful?: boolean;
  /** Store a receipt even if nothing changes, because later steps rest on this story. */
  pivotal?: boolean;
}

/**
 * Applies the steps of one request, each exactly once. A step is a single actor update that holds the new values and a
 * receipt. If the receipt is there already, an earlier try got this far, and its story is used instead.
 */
export class Ledger {
  readonly reports: Report[] = [];

  constructor(
    readonly request: RequestModel,
    readonly sender: User,
    /** Whether an earlier try at this request was cut short. */
    readonly resumed: boolean,
  ) {}

  /** Returns the step's story, or nothing if it did not happen. */
  async apply<Told extends Story>(ref: Ref, step: (model: AnyActorModel) => Step<Told>): Promise<Told | undefined> {
    const party = partyAt(ref.uuid);
    const model = modelOf(actorOf(party));
    const report =
      party && model
        ? (this.#earlierReport(party, model) ?? (await this.#take(party, model, step(model))))
        : skipped(ref, "", "gone");
    this.reports.push(report);
    return report.story.type === "skipped" ? undefined : (report.story as Told);
  }

  #earlierReport(party: Party, model: AnyActorModel): Report | undefined {
    const { uuid } = refTo(party);
    const receipt = receiptsFor(this.request, model).find(({ report }) => report.target.uuid === uuid);
    return receipt?.undone ? refuse("rolledBack") : receipt?.report;
  }

  async #take(party: Party, model: AnyActorModel, step: Step<Story>): Promise<Report> {
    const { story, state = {}, harmful = false, pivotal = false } = step;
    const actor = model.parent;
    const before = model.state;
    const proposed = overlay([before, state]);
    const event = { message: this.request.parent, actor, token: tokenOf(party) ?? null };
    const damage = { ...event, story: structuredClone(story), before: overlay([before]), after: overlay([proposed]) };
    if (harmful && !Hooks.call("hullDown.preDamage", damage)) return skipped(refTo(party), actor.uuid, "cancelled");

    const after = sound(damage.after, model);
    const altered = Object.keys(difference(proposed, after).after).length > 0;
    const destroyed = !model.isWreck && model.wrecks(model.toUpdate(after));
    const report = { target: refTo(party), actor: actor.uuid, story, ...difference(before, after), altered, destroyed };
    if (!changedAnything(report) && !pivotal) return report;

    const receipt = { request: this.request.parent.id!, posted: this.request.posted, undone: false, report };
    const isKept = ({ request }: Receipt, index: number, all: Receipt[]): boolean =>
      request === receipt.request || index >= all.length - RECEIPTS_KEPT;
    await store(model, report.after, [...model.receipts, receipt].filter(isKept));
    if (harmful && changedAnything(report)) Hooks.callAll("hullDown.damaged", { ...damage, after });
    if (destroyed) Hooks.callAll("hullDown.destroyed", event);
    return report;
  }
}

export function receiptsFor(request: RequestModel, model: AnyActorModel | undefined): Receipt[] {
  return model?.receipts.filter((receipt) => receipt.request === request.parent.id) ?? [];
}

/** Writes state and receipts together. */
export async function store(model: AnyActorModel, state: State, receipts: Receipt[]): Promise<void> {
  requireLead();
  const system = foundry.utils.deepClone({ ...model.toUpdate(state), receipts });
  const updated = await model.parent.update({ system } as never, { [BY_REQUEST]: true } as never);
  // Foundry drops an update that fails validation or that a module vetoes, and does not throw.
  if (!updated) refuse("notStored");
}

function skipped(target: Ref, actor: string, key: string): Report {
  const story: Story = { type: "skipped", reason: { key } };
  return { target, actor, story, before: {}, after: {}, altered: false, destroyed: false };
}

/** The state that a listener asked for, with its numbers as the actor would store them. */
function sound(asked: State, model: AnyActorModel): State {
  const entries = Object.entries(model.state).map(([field, current]) => {
    const value = asked[field] ?? current;
    if (typeof value !== typeof current || Number.isNaN(value)) refuse("badHook", { field });
    const max = field === model.poolName ? model.pool.max : Number.MAX_SAFE_INTEGER;
    return [field, typeof value === "number" ? bounded(value, { max }) : value];
  });
  return Object.fromEntries(entries) as State;
}
