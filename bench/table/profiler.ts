import type { CDPSession, Page } from "@playwright/test";

interface Profile {
  nodes: { id: number; callFrame: { url: string; functionName: string }; children?: number[] }[];
  samples?: number[];
  timeDeltas?: number[];
}

const SAMPLE_MICROSECONDS = 100;
const isSystem = (url: string): boolean => url.includes("/systems/hull-down/");

/** Measures the system's own script time on one page, with Chromium's sampling profiler. */
export class Profiler {
  /** Milliseconds by function, over all that has been measured. It shows where to look. */
  readonly hotSpots = new Map<string, number>();

  private constructor(readonly session: CDPSession) {}

  static async attach(page: Page): Promise<Profiler> {
    const session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    return new Profiler(session);
  }

  async start(): Promise<void> {
    await this.session.send("Profiler.start");
  }

  /** Milliseconds spent in the system's functions, and in the built-ins that they call themselves. */
  async stop(): Promise<number> {
    const { nodes, samples = [], timeDeltas = [] }: Profile = (await this.session.send("Profiler.stop")).profile;
    const owners = new Map<number, string>();
    // A parent is listed before its children.
    for (const { id, callFrame, children = [] } of nodes) {
      if (isSystem(callFrame.url)) owners.set(id, callFrame.functionName || (owners.get(id) ?? "(anonymous)"));
      else if (callFrame.url) owners.delete(id);
      const owner = owners.get(id);
      if (owner) for (const child of children) owners.set(child, owner);
    }
    // A sample counts for the usual gap between two, since a longer gap is time that another process had the core.
    const gapMs = (timeDeltas.toSorted((a, b) => a - b)[timeDeltas.length >> 1] ?? 0) / 1000;
    const own = samples.flatMap((id) => owners.get(id) ?? []);
    for (const name of own) this.hotSpots.set(name, (this.hotSpots.get(name) ?? 0) + gapMs);
    return own.length * gapMs;
  }

  /** The bytes in use on the heap, after collecting garbage. */
  async heap(): Promise<number> {
    await this.session.send("HeapProfiler.collectGarbage");
    await this.session.send("HeapProfiler.collectGarbage");
    return (await this.session.send("Runtime.getHeapUsage")).usedSize;
  }
}
