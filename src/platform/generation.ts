// Everything that differs between Foundry v13 and v14. The types describe v13, so v14's shapes are declared here.

interface Level {
  elevation: { bottom: number | null };
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

export type Privacy = "public" | "gm" | "blind" | "self";

const PRIVACY: Record<string, Privacy> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Who the user has chosen, under the chat log, to show their rolls to. */
export function chosenPrivacy(): Privacy {
  const mode = game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode");
  return PRIVACY[String(mode)] ?? "public";
}

/** The id of the scene level that a token stands on. Only v14 has levels. */
export function levelOf(token: TokenDocument): string | undefined {
  return isV14() ? (token._source as { level?: string }).level : undefined;
}

function levelDocumentOf(token: TokenDocument): Level | undefined {
  const id = levelOf(token);
  return id ? (token.parent as unknown as { levels: Map<string, Level> }).levels.get(id) : undefined;
}

/** The elevation of the floor under a token. */
export function groundUnder(token: TokenDocument): number {
  const bottom = levelDocumentOf(token)?.elevation.bottom;
  return typeof bottom === "number" && Number.isFinite(bottom) ? bottom : 0;
}

/** Token data that puts another token on the same level as this one. */
export function tokenLevel(token: TokenDocument): { level?: string } {
  const level = levelOf(token);
  return level ? { level } : {};
}

/** Wall data that limits a wall to this token's level. */
export function wallLevels(token: TokenDocument): { levels?: string[] } {
  const level = levelOf(token);
  return level ? { levels: [level] } : {};
}

/** Collision test options that look from this token's level. */
export function collisionLevel(token: TokenDocument): { level?: Level } {
  const level = levelDocumentOf(token);
  return level ? { level } : {};
}

/** Whether a wall stands on this token's level. A wall that names no level stands on all. */
export function sharesLevel(wall: WallDocument, token: TokenDocument): boolean {
  const level = levelOf(token);
  const levels = (wall._source as { levels?: string[] }).levels ?? [];
  return !level || levels.length === 0 || levels.includes(level);
}

/** Update options that put tokens exactly where the update says, whatever walls lie between. */
export function unhinderedMove(tokenIds: string[]): object {
  const movement = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, autoRotate: false, showRuler: false };
  return isV14() ? movement : { movement: Object.fromEntries(tokenIds.map((id) => [id, { ...movement }])) };
}

export interface EffectChange {
  key: string;
  /** "other" is any of Foundry's modes that the sheets do not offer. */
  operation: "add" | "override" | "other";
  value: string;
  /** Whatever else Foundry or a module stores with it, such as its priority, and its phase on v14. */
  rest?: object;
}

const V13_MODES = { add: 2, override: 5 };

export function changesOf(effect: ActiveEffect): EffectChange[] {
  type Stored = { key: string; value: unknown; mode?: number; type?: string };
  const stored = (isV14() ? effect._source.system : effect._source) as { changes?: Stored[] };
  return (stored.changes ?? []).map(({ key, value, mode, type, ...rest }) => ({
    key,
    operation: (["add", "override"] as const).find((name) => type === name || mode === V13_MODES[name]) ?? "other",
    value: String(value),
    rest,
  }));
}

/** Active Effect data that holds these changes. */
export function withChanges(changes: (EffectChange & { operation: "add" | "override" })[]): object {
  const stored = changes.map(({ key, operation, value, rest }) => ({
    ...rest,
    key,
    value,
    ...(isV14() ? { type: operation } : { mode: V13_MODES[operation] }),
  }));
  return isV14() ? { system: { changes: stored } } : { changes: stored };
}
