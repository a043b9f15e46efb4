import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { WebSocketServer } from "ws";
import type { Source } from "../shared/data.ts";
import type { Generation } from "../shared/protocol.ts";
import { Relay } from "./relay.ts";
import { site } from "./site.ts";
import { Store } from "./store.ts";
import { loadSystem } from "./system.ts";
import { adopt, loadWorld, type World } from "./world.ts";

export interface ServerOptions {
  world: World;
  /** What to try on each scene, by scene id. */
  hints?: Record<string, string>;
  dist?: string;
  generation?: Generation;
  port?: number;
}

export type Server = Relay & { url: string; dump: () => Record<string, Source[]>; close: () => Promise<void> };

/** Starts a practice table on loopback. Its world lives in memory. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { world, hints = {}, generation = 14, port = 0 } = options;
  const dist = resolve(options.dist ?? process.env.DIST ?? "dist");
  const { manifest, packs } = await loadSystem(dist);
  for (const { name, type } of manifest.packs ?? []) for (const one of packs[name] ?? []) adopt(type, one, generation);
  const data = typeof world === "function" ? world(structuredClone(packs)) : world;
  const store = new Store(loadWorld(data, generation), manifest, generation);
  const relay = new Relay(store, { manifest, packs, hints });

  const http = createServer(await site(dist, manifest, generation));
  await once(http.listen(port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({ server: http });
  sockets.on("connection", (socket, { url = "", headers }) => {
    // Any website may open a WebSocket to loopback; only the table's own page gets a seat.
    if (headers.origin !== `http://${headers.host}`) socket.close();
    else relay.connect(socket, new URLSearchParams(url.split("?")[1]));
  });

  return Object.assign(relay, {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    dump: () => structuredClone(store.world),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await new Promise((closed) => http.close(closed).closeAllConnections());
    },
  });
}
