import { ui } from "./state.ts";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const events = new Map<string, Entry[]>();
let nextId = 1;

function run(hook: string, { id, fn, once }: Entry, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    return Hooks.onError(`the ${hook} hook`, error as Error, { log: "error" });
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export const Hooks = {
  on(hook: string, fn: Listener, { once = false } = {}): number {
    events.set(hook, [...(events.get(hook) ?? []), { id: nextId, fn, once }]);
    return nextId++;
  },
  once: (hook: string, fn: Listener): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: Listener | number): void {
    events.set(hook, events.get(hook)?.filter(({ id, fn }) => id !== which && fn !== which) ?? []);
  },
  call: (hook: string, ...args: unknown[]): boolean =>
    (events.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
  onError(location: string, error: Error, { msg = "", log, notify }: OnError = {}): void {
    if (log) console[log](`Error in ${location}. ${msg}`, error);
    if (notify) ui.notifications[notify](msg || error.message);
  },
};

interface OnError {
  msg?: string;
  log?: "error" | "warn";
  notify?: "error" | "warn";
}
