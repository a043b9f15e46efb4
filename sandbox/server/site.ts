import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import { build } from "vite";
import type { Generation, Manifest } from "../shared/protocol.ts";

const SANDBOX = join(import.meta.dirname, "..");
const MODULES = join(SANDBOX, "../node_modules");
const MIME: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

async function bundleClient(): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry: join(SANDBOX, "client/main.ts"), formats: ["es"] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The sandbox's client did not build.");
  return bundle.output[0].code;
}

let client: Promise<string> | undefined;

/** Serves the page, its libraries and the built system. */
export async function site(dist: string, manifest: Manifest, generation: Generation): Promise<RequestListener> {
  const script = await (client ??= bundleClient());
  const folders: [string, string][] = [
    [`/systems/${manifest.id}/`, dist],
    ["/vendor/pixi/", join(MODULES, "pixi.js/dist")],
    ["/vendor/handlebars/", join(MODULES, "handlebars/dist")],
    ["/vendor/fontawesome/", join(MODULES, "@fortawesome/fontawesome-free")],
    ["/", join(SANDBOX, "public")],
  ];

  async function content(path: string): Promise<string | Buffer> {
    if (path === "/client.js") return script;
    const [prefix, folder] = folders.find(([start]) => path.startsWith(start)) ?? [];
    if (!prefix || !folder) throw new Error(`Nothing is served at ${path}`);
    const bytes = await readFile(join(folder, path.slice(prefix.length)));
    return path === "/index.html" ? bytes.toString().replace("{{generation}}", String(generation)) : bytes;
  }

  return (request, response) => {
    // Parsing resolves every "..", and the path is never decoded, so it stays inside its folder.
    const pathname = URL.parse(request.url ?? "/", "http://localhost")?.pathname ?? "/";
    const path = pathname === "/" ? "/index.html" : pathname;
    content(path).then(
      (body) =>
        response.writeHead(200, { "content-type": MIME[extname(path)] ?? "application/octet-stream" }).end(body),
      () => response.writeHead(404).end("Not found"),
    );
  };
}
