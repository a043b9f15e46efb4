import { modelOf } from "../data/actors/actor-model.ts";
import { groundUnder, levelOf } from "../platform/generation.ts";
import { SYSTEM_ID, systemPath } from "../platform/text.ts";
import { contains, type Point } from "../rules/index.ts";
import { rideOf } from "./riders.ts";
import { hullOf, isWreck } from "./shapes.ts";
import type { TokenEdits } from "./token-edits.ts";

interface Displacement {
  token: string;
  from: Point & { elevation: number };
  to: Point;
}

/** Kept on a wreck's token: all that is needed to make it a vehicle again. */
export interface WreckRecord {
  /** The token data that the wreck's look replaced. */
  look: object;
  /** The tokens that were set down beside it. */
  displaced: Displacement[];
}

export function wreckRecordOf(token: TokenDocument): WreckRecord | undefined {
  return token.flags[SYSTEM_ID]?.wreck ?? undefined;
}

/** Makes a token look like a wreck, lays it on the ground, and moves whoever is in its hull out of it (W6). */
export function dressAsWreck(token: TokenDocument, edits: TokenEdits): void {
  const { texture, sight, elevation, displayBars } = token._source;
  const { src, fit, scaleX, scaleY } = texture;
  const look = { texture: { src, fit, scaleX, scaleY }, sight: { enabled: sight.enabled }, elevation, displayBars };
  const art = systemPath(`assets/wrecks/${modelOf(token.actor)!.ruleset}.svg`);
  edits.add(token, {
    texture: { src: art, fit: "fill", scaleX: 1, scaleY: 1 },
    sight: { enabled: false },
    elevation: groundUnder(token),
    displayBars: CONST.TOKEN_DISPLAY_MODES.NONE,
    flags: { [SYSTEM_ID]: { wreck: { look, displaced: clearHull(token, edits) } } },
  });
}

function clearHull(wreck: TokenDocument, edits: TokenEdits): Displacement[] {
  const hull = hullOf(wreck);
  // Passengers are set down when they lose their seats.
  const isInTheWay = (token: TokenDocument): boolean =>
    levelOf(token) === levelOf(wreck) && !rideOf(token) && !isWreck(token) && contains(hull, hullOf(token));
  return wreck.parent!.tokens.filter(isInTheWay).map((token) => {
    const { x, y, elevation } = token._source;
    const to = edits.spotBeside(wreck, token, token._source);
    edits.add(token, to);
    return { token: token.id!, from: { x, y, elevation }, to };
  });
}

/** Gives a token its own look again. After an Undo, those who were set down and have not moved since go back too. */
export function dressAsVehicle(token: TokenDocument, record: WreckRecord, edits: TokenEdits): void {
  edits.add(token, { ...record.look, flags: { [SYSTEM_ID]: { wreck: null } } });
  if (!modelOf(token.actor)?.receipts.at(-1)?.undone) return;
  for (const { token: id, from, to } of record.displaced) {
    const other = token.parent!.tokens.get(id);
    if (other?._source.x === to.x && other._source.y === to.y) edits.add(other, from);
  }
}
