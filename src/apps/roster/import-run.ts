import { t } from "../../platform/text.ts";
import type { Step, Update } from "../../roster/plan.ts";
import { actorData, weaponData } from "./stored.ts";

/** Actors in one request: enough to be quick, and few enough that the page answers between two of them. */
const BATCH = 50;

/** Writes a plan to the world. It can be stopped between batches, and importing again finishes the job. */
export class ImportRun {
  created = 0;
  updated = 0;
  readonly #toCreate: Step[];
  readonly #toUpdate: Update[];
  #isStopped = false;

  constructor(steps: Step[]) {
    this.#toCreate = steps.filter(({ status }) => status === "new");
    this.#toUpdate = steps.filter((step): step is Update => step.status === "updated");
  }

  get done(): number {
    return this.created + this.updated;
  }

  get total(): number {
    return this.#toCreate.length + this.#toUpdate.length;
  }

  stop(): void {
    this.#isStopped = true;
  }

  async write(onProgress: () => void): Promise<void> {
    try {
      while (this.done < this.total && !this.#isStopped) {
        await (this.updated < this.#toUpdate.length ? this.#updateBatch() : this.#createBatch());
        onProgress();
      }
    } finally {
      if (this.done < this.total) void ui.actors?.render();
    }
  }

  async #createBatch(): Promise<void> {
    const batch = this.#toCreate.slice(this.created, this.created + BATCH);
    // Drawing the sidebar again after every batch would take longer than the import.
    const render = this.done + batch.length === this.total;
    const made = await Actor.createDocuments(
      batch.map(({ actor }) => actorData(actor)),
      { render },
    );
    this.created += made.length;
    if (made.length < batch.length) throw new Error(t("Roster.Refused", { count: batch.length - made.length }));
  }

  async #updateBatch(): Promise<void> {
    const batch = this.#toUpdate.slice(this.updated, this.updated + BATCH);
    const updates = batch
      .filter(({ changes }) => changes.some(({ weapon }) => weapon === undefined))
      .map(({ stored, system, actor: { prototypeToken } }) => ({
        _id: stored.id,
        system,
        ...(prototypeToken && { prototypeToken }),
      }));
    const written =
      updates.length > 0 ? await Actor.updateDocuments(structuredClone(updates) as Actor.UpdateData[]) : [];
    await Promise.all(batch.map(updateWeapons));
    const refused = updates.length - written.length;
    this.updated += batch.length - refused;
    if (refused > 0) throw new Error(t("Roster.Refused", { count: refused }));
  }
}

async function updateWeapons({ actor, stored, weapons: { add, update, remove } }: Update): Promise<void> {
  const owner = game.actors.get(stored.id, { strict: true });
  const additions = add.map((weapon) => weaponData(weapon, actor));
  const updates = update.map(({ id, system }) => ({ _id: id, system: structuredClone(system) }));
  if (add.length > 0) await owner.createEmbeddedDocuments("Item", additions);
  if (update.length > 0) await owner.updateEmbeddedDocuments("Item", updates as never);
  if (remove.length > 0)
    await owner.deleteEmbeddedDocuments(
      "Item",
      remove.map(({ id }) => id),
    );
}
