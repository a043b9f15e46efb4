import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Source } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";

export interface System {
  manifest: Manifest;
  packs: Record<string, Source[]>;
}

/** Opening a LevelDB directory locks and rewrites it, so a copy is read. */
async function readPack(path: string): Promise<Source[]> {
  const copy = await mkdtemp(join(tmpdir(), "hull-down-pack-"));
  const documents: Source[] = [];
  try {
    await cp(path, join(copy, "pack"), { recursive: true });
    await extractPack(join(copy, "pack"), join(copy, "out"), {
      transformEntry(entry) {
        if (!String(entry._key).startsWith("!folders!")) documents.push(entry);
        return false;
      },
    });
  } finally {
    await rm(copy, { recursive: true });
  }
  return documents;
}

async function read(dist: string): Promise<System> {
  const text = await readFile(join(dist, "system.json"), "utf8").catch((cause: unknown) => {
    throw new Error(`There is no built system in ${dist}. Run "npm run build" first.`, { cause });
  });
  const manifest = JSON.parse(text) as Manifest;
  const packs: System["packs"] = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(dist, path));
  return { manifest, packs };
}

const systems = new Map<string, System>();

/** The built system's manifest and compiled packs, read once per process. */
export async function loadSystem(dist: string): Promise<System> {
  const system = systems.get(dist) ?? (await read(dist));
  systems.set(dist, system);
  return structuredClone(system);
}
