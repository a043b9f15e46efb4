import type { Data, Source } from "./data.ts";

export type Generation = 13 | 14;
export const BUILDS = { 13: 351, 14: 367 };
export const DEFAULT_LEVEL = "defaultLevel0000";

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  packs?: { name: string; label: string; type: string; path: string }[];
  documentTypes?: Record<string, Data>;
  grid?: Data;
}

/** One request to change documents of one type under one parent. A deletion's entries hold only `_id`. */
export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  parent: string | null;
  data: Source[];
  options: Data;
}

export type Request =
  | { kind: "write"; id: number; write: Write }
  | { kind: "sync"; id: number }
  | { kind: "emit"; channel: string; payload: unknown };

export interface Welcome {
  kind: "welcome";
  tab: string;
  userId: string;
  online: string[];
  manifest: Manifest;
  world: Record<string, Source[]>;
  packs: Record<string, Source[]>;
  hints: Record<string, string>;
}

export type Notice =
  | Welcome
  | { kind: "resumed" }
  | { kind: "reply"; id: number; write?: Write; error?: string }
  | { kind: "write"; write: Write; userId: string }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean };
