import { modelOf, type AnyActorModel } from "../data/actors/actor-model.ts";
import { bounded } from "../data/fields.ts";
import { RECEIPTS_KEPT, type Receipt } from "../data/messages/receipt.ts";
import { changedAnything, type Report, type Story } from "../data/messages/report.ts";
import type { RequestModel } from "../data/messages/request.ts";
import { actorAt, actorOf, partyAt, refTo, tokenOf, type Party, type Ref } from "../data/ref.ts";
import { difference, overlay, type State } from "../data/state.ts";
import { refuse } from "../platform/refusal.ts";
import { receiptsFor, store } from "./receipts.ts";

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

type Entry = Pick<Receipt, "report" | "harmful">;

/**
 * Applies the steps of one request, each exactly once. A step is a single actor update that holds the new values and a
 * receipt. If the receipt is there already, an earlier try got this far, and its story is used instead.
 */
export class Ledger {
  readonly #entries: Entry[] = [];
  readonly #earlier: Receipt[];

  constructor(
    readonly request: RequestModel,
    readonly sender: User,
    /** Whether an earlier try at this request was cut short. */
    readonly resumed: boolean,
    /** The actors that such a try has changed. */
    holders: Actor[],
  ) {
    this.#earlier = receiptsFor(request, holders);
    if (this.#earlier.some(({ undone }) => undone)) refuse("rolledBack");
  }

  /** Returns the step's story, or nothing if it did not happen. */
  async apply<Told extends Story>(ref: Ref, step: (model: AnyActorModel) => Step<Told>): Promise<Told | undefined> {
    const party = partyAt(ref.uuid);
    const model = modelOf(actorOf(party));
    const entry =
      party && model
        ? (this.#recall(model) ?? (await this.#take(party, model, step(model))))
        : skipped(ref, "", "gone");
    this.#entries.push(entry);
    const { story } = entry.report;
    return story.type === "skipped" ? undefined : (story as Told);
  }

  /** All that the request did, including any step that an earlier try took and that is no longer called for. */
  close(): Report[] {
    this.#entries.push(...this.#earlier.filter(({ report, visit }) => visit >= this.#visitsTo(report.actor)));
    return this.#entries.map(({ report }) => report);
  }

  /** Fires `damaged` and `destroyed`. They wait until every step is stored, so none tells of what is then taken back. */
  tellListeners(): void {
    for (const { report, harmful } of this.#entries) {
      const actor = actorAt(report.actor);
      const state = modelOf(actor)?.state;
      if (!actor || !state) continue;
      const event = { message: this.request.parent, actor, token: tokenOf(partyAt(report.target.uuid)) ?? null };
      if (harmful && changedAnything(report)) {
        const values = { before: overlay([state, report.before]), after: overlay([state, report.after]) };
        Hooks.callAll("hullDown.damaged", { ...event, story: structuredClone(report.story), ...values });
      }
      if (report.destroyed) Hooks.callAll("hullDown.destroyed", event);
    }
  }

  /** How many steps have come to this actor so far. */
  #visitsTo(uuid: string): number {
    return this.#entries.filter(({ report }) => report.actor === uuid).length;
  }

  #recall({ parent: actor }: AnyActorModel): Receipt | undefined {
    return receiptsFor(this.request, [actor]).find(({ visit }) => visit === this.#visitsTo(actor.uuid));
  }

  async #take(party: Party, model: AnyActorModel, step: Step<Story>): Promise<Entry> {
    const { story, state = {}, harmful = false, pivotal = false } = step;
    const { parent: message, posted } = this.request;
    const [actor, target, before] = [model.parent, refTo(party), model.state];
    const proposed = overlay([before, state]);
    const event = { message, actor, token: tokenOf(party) ?? null };
    const damage = { ...event, story: structuredClone(story), before: overlay([before]), after: overlay([proposed]) };
    if (harmful && !Hooks.call("hullDown.preDamage", damage)) return skipped(target, actor.uuid, "cancelled");

    const after = sound(damage.after, model);
    const altered = Object.keys(difference(proposed, after).after).length > 0;
    const destroyed = !model.isWreck && model.wrecks(model.toUpdate(after));
    const report = { target, actor: actor.uuid, story, ...difference(before, after), altered, destroyed };
    if (!changedAnything(report) && !pivotal) return { report, harmful };

    const visit = this.#visitsTo(actor.uuid);
    const receipt = { request: message.id!, posted, visit, harmful, surplus: model.surplus, undone: false, report };
    const isKept = ({ request }: Receipt, index: number, all: Receipt[]): boolean =>
      request === receipt.request || index >= all.length - RECEIPTS_KEPT;
    const isStored = await store(actor, report.after, [...model.receipts, receipt].filter(isKept));
    return isStored ? receipt : skipped(target, "", "gone");
  }
}

function skipped(target: Ref, actor: string, key: string): Entry {
  const story: Story = { type: "skipped", reason: { key } };
  return { report: { target, actor, story, before: {}, after: {}, altered: false, destroyed: false }, harmful: false };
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
