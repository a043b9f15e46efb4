import type { Notice, Request, Welcome, Write } from "../shared/protocol.ts";
import { activity, game } from "./state.ts";
import { unmodelled } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;
type Reply = Extract<Notice, { kind: "reply" }>;

export interface Receiver {
  write(write: Write, userId: string): void;
  presence(userId: string, active: boolean): void;
}

/**
 * The line to the server, with socket.io's habits: it reconnects by itself, holds what is sent while it is down, and
 * never answers a request that was under way when it dropped.
 */
export class Socket {
  connected = false;
  tab = "";
  readonly welcome: Promise<Welcome>;
  #line: WebSocket | undefined;
  #receiver: Receiver | undefined;
  #nextId = 1;
  readonly #listeners = new Map<string, Listener[]>();
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  readonly #unanswered = new Set<number>();
  readonly #outbox: Request[] = [];
  readonly #inbox: Notice[] = [];

  constructor(user: string) {
    this.welcome = new Promise((resolve, reject) => this.#open(user, resolve, reject));
  }

  on(event: string, listener: Listener): void {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  off(event: string, listener: Listener): void {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((one) => one !== listener) ?? []);
  }

  emit(channel: string, payload: unknown): void {
    if (channel !== `system.${game.system.id}`) unmodelled(`the socket event "${channel}"`);
    if (!game.system.socket) throw new Error('The manifest needs "socket": true.');
    this.#send({ kind: "emit", channel, payload });
  }

  /** Asks the server. `onReply` runs in the order that messages arrive, ahead of any that follow. */
  request<T>(request: { kind: "sync" } | { kind: "write"; write: Write }, onReply: (reply: Reply) => T): Promise<T> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (reply) => {
        try {
          resolve(onReply(reply));
        } catch (error) {
          reject(error as Error);
        }
      });
      this.#send({ ...request, id });
    });
  }

  /** Starts delivering news of the world, which is held until there is a world to change. */
  deliverTo(receiver: Receiver): void {
    this.#receiver = receiver;
    for (const notice of this.#inbox.splice(0)) this.#receive(notice);
  }

  #send(request: Request): void {
    if (!this.connected) return void this.#outbox.push(request);
    if ("id" in request) {
      this.#unanswered.add(request.id);
      activity.pending++;
    }
    this.#line?.send(JSON.stringify(request));
  }

  #open(user: string, welcomed: (welcome: Welcome) => void, refused: (error: Error) => void): void {
    const query = new URLSearchParams({ user, ...(this.tab && { tab: this.tab }) });
    this.#line = new WebSocket(`ws://${location.host}/?${query}`);
    this.#line.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      if (notice.kind !== "welcome") return this.#receive(notice);
      this.tab = notice.tab;
      this.connected = true;
      welcomed(notice);
    });
    this.#line.addEventListener("close", ({ reason }) => {
      if (!this.tab) return refused(new Error(reason || "The table cannot be reached."));
      setTimeout(() => this.#open(user, welcomed, refused), 250);
      if (!this.connected) return;
      this.connected = false;
      activity.pending -= this.#unanswered.size;
      this.#unanswered.clear();
      this.#fire("disconnect", "transport close");
    });
  }

  #receive(notice: Notice): void {
    if (!this.#receiver) this.#inbox.push(notice);
    else if (notice.kind === "write") this.#receiver.write(notice.write, notice.userId);
    else if (notice.kind === "presence") this.#receiver.presence(notice.userId, notice.active);
    else if (notice.kind === "emit") this.#fire(notice.channel, notice.payload, notice.userId);
    else if (notice.kind === "reply") {
      if (this.#unanswered.delete(notice.id)) activity.pending--;
      this.#waiting.get(notice.id)?.(notice);
      this.#waiting.delete(notice.id);
    } else {
      this.connected = true;
      for (const request of this.#outbox.splice(0)) this.#send(request);
      this.#fire("connect");
    }
  }

  #fire(event: string, ...args: unknown[]): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(...args);
  }
}
