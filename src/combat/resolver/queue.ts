import { Deposed, holdLead, isLeader, seekLeader } from "./election.ts";

type Job = () => Promise<void>;

/** Jobs by key, in the order asked for. Each reads the world afresh, so asking twice for one is asking once. */
const jobs = new Map<string, Job>();
let isDraining = false;

export function isBusy(): boolean {
  return isDraining;
}

/** Has the leading tab run a job after those before it. Any tab may call this; a new leader catches up by itself. */
export function enqueue(key: string, job: Job): void {
  seekLeader();
  if (!isLeader()) return;
  jobs.set(key, job);
  if (!isDraining) void drain();
}

async function drain(): Promise<void> {
  isDraining = true;
  for (const [key, job] of jobs) {
    const run = async (): Promise<void> => {
      await holdLead();
      jobs.delete(key);
      await job();
    };
    try {
      // A write fails if somebody deletes one of its documents while it is on its way. A second try sees that.
      await run().catch(run);
    } catch (error) {
      if (error instanceof Deposed) break;
      Hooks.onError(`Hull Down: ${key}`, error as Error, { log: "error", notify: "error" });
    }
  }
  jobs.clear();
  isDraining = false;
}
