import type { WebSocket } from "ws";
import { randomID, seededRandom, type Source } from "../shared/data.ts";
import type { Notice, Request, Welcome, Write } from "../shared/protocol.ts";
import type { Store } from "./store.ts";

export interface LoggedWrite extends Omit<Write, "data"> {
  user: string;
  tab: string;
  /** The new documents, the changes, or the deleted ids. */
  data: (Source | string)[];
}

interface Client {
  tab: string;
  user: Source;
  socket: WebSocket;
  lanes: Record<"in" | "out", Promise<void>>;
}

export interface Drop {
  /** Drop right after this many more writes by the tab, in place of now. The last is made, but never answered. */
  afterWrites?: number;
  reconnectMs?: number;
}

/** Carries requests from each tab to the store, and what happened to every tab. Tests can delay and cut the lines. */
export class Relay {
  readonly writes: LoggedWrite[] = [];
  readonly refusals: string[] = [];
  /** Messages being held back by `delay`. */
  inFlight = 0;
  /** Messages handled so far, in either direction. */
  traffic = 0;
  readonly #clients = new Map<string, Client>();
  readonly #listeners = new Set<(write: LoggedWrite) => void>();
  readonly #barred = new Set<string>();
  readonly #drops = new Map<string, Drop>();
  #delay: (() => number) | undefined;

  constructor(
    private readonly store: Store,
    private readonly extras: Pick<Welcome, "manifest" | "packs" | "hints">,
  ) {}

  /** Admits a new tab, or one that reconnects: that one is told who is online, and nothing else that it missed. */
  connect(socket: WebSocket, query: URLSearchParams): void {
    const user = this.store.world.users?.find(({ name }) => name === query.get("user"));
    const tab = query.get("tab") ?? randomID();
    if (!user) return socket.close(4004, "There is no such user at this table.");
    if (this.#barred.has(tab)) return socket.close();
    const client: Client = { tab, user, socket, lanes: { in: Promise.resolve(), out: Promise.resolve() } };
    this.#clients.set(tab, client);
    const online = this.#online();
    if (query.has("tab")) {
      for (const { _id } of this.store.world.users ?? []) {
        this.#send(client, { kind: "presence", userId: _id, active: online.includes(_id) });
      }
      this.#send(client, { kind: "resumed" });
    } else
      this.#send(client, { kind: "welcome", tab, userId: user._id, online, world: this.store.world, ...this.extras });
    this.#broadcast(client, { kind: "presence", userId: user._id, active: true });
    socket.on("message", (bytes: Buffer) => {
      this.#carry(client, "in", () => this.#handle(client, JSON.parse(bytes.toString()) as Request));
    });
    socket.on("close", () => this.#carry(client, "in", () => this.#leave(client)));
  }

  onWrite(listener: (write: LoggedWrite) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Holds each message for a random time. A tab's messages keep their order. */
  delay({ seed, maxMs }: { seed: number; maxMs: number }): void {
    const random = seededRandom(seed);
    this.#delay = maxMs ? () => random() * maxMs : undefined;
  }

  drop(tab: string, { afterWrites = 0, ...rest }: Drop = {}): void {
    if (afterWrites) return void this.#drops.set(tab, { afterWrites, ...rest });
    this.#drops.delete(tab);
    this.#barred.add(tab);
    if (rest.reconnectMs !== undefined) setTimeout(() => this.reconnect(tab), rest.reconnectMs).unref();
    const client = this.#clients.get(tab);
    if (!client) return;
    this.#leave(client);
    client.socket.close();
  }

  /** Lets a dropped tab back in, and calls off a drop that has not happened yet. */
  reconnect(tab: string): void {
    this.#barred.delete(tab);
    this.#drops.delete(tab);
  }

  #online(): string[] {
    return [...this.#clients.values()].map(({ user }) => user._id);
  }

  #leave(client: Client): void {
    if (this.#clients.get(client.tab) !== client) return;
    this.#clients.delete(client.tab);
    const userId = client.user._id;
    if (!this.#online().includes(userId)) this.#broadcast(client, { kind: "presence", userId, active: false });
  }

  #handle(client: Client, request: Request): void {
    if (this.#clients.get(client.tab) !== client) return;
    const { tab, user } = client;
    if (request.kind === "emit") return this.#broadcast(client, { ...request, userId: user._id });
    if (request.kind === "sync") return this.#send(client, { kind: "reply", id: request.id });
    const { id, write } = request;
    try {
      this.store.write(user, write);
    } catch (problem) {
      const error = (problem as Error).message;
      this.refusals.push(error);
      return this.#send(client, { kind: "reply", id, error });
    }
    this.#broadcast(client, { kind: "write", write, userId: user._id });
    const drop = this.#drops.get(tab);
    if (drop?.afterWrites) this.drop(tab, { ...drop, afterWrites: drop.afterWrites - 1 });
    this.#send(client, { kind: "reply", id, write });
    const data = write.action === "delete" ? write.data.map(({ _id }) => _id) : write.data;
    const logged = { ...write, data, tab, user: String(user.name) };
    this.writes.push(logged);
    for (const listener of this.#listeners) listener(logged);
  }

  #broadcast(sender: Client, notice: Notice): void {
    for (const client of this.#clients.values()) if (client !== sender) this.#send(client, notice);
  }

  #send(client: Client, notice: Notice): void {
    const text = JSON.stringify(notice);
    this.#carry(client, "out", () => {
      if (this.#clients.get(client.tab) === client) client.socket.send(text);
    });
  }

  #carry(client: Client, lane: "in" | "out", deliver: () => void): void {
    const held = this.#delay && new Promise((resolve) => setTimeout(resolve, this.#delay?.()));
    this.inFlight++;
    client.lanes[lane] = Promise.all([client.lanes[lane], held]).then(() => {
      this.inFlight--;
      this.traffic++;
      deliver();
    });
  }
}
