import type { HeroicVehicleModel } from "../data/actors/heroic-vehicle.ts";
import { heroicVehicles } from "../data/actors/seating.ts";
import { tokensOn } from "../data/ref.ts";
import { groundUnder, tokenLevel } from "../platform/generation.ts";
import { SYSTEM_ID } from "../platform/text.ts";
import { gap, seatPoint } from "../rules/index.ts";
import { hullOf, positionAt, shapeOf } from "./shapes.ts";
import type { TokenEdits } from "./token-edits.ts";

/** Kept on a passenger's token. */
export interface Ride {
  /** The id of the vehicle's token. */
  vehicle: string;
  /** The token's own values, for when it gets out. */
  onFoot: { width: number; height: number; sort: number; rotation: number };
}

/** Passengers shrink, so that the vehicle under them can still be seen and clicked. */
const SEATED = { width: 0.5, height: 0.5 };

export function rideOf(token: TokenDocument): Ride | undefined {
  return token.flags[SYSTEM_ID]?.ride ?? undefined;
}

function vehiclesOn(scene: Scene): HeroicVehicleModel[] {
  return heroicVehicles(scene).filter(({ isWreck }) => !isWreck);
}

/**
 * Mends the seats of copies. A character has one seat on a scene, so a pasted vehicle is emptied of those who ride in
 * the original. On a duplicated scene, an unlinked passenger's seat goes to their copy.
 */
export async function mendCopiedSeats(scene: Scene, proceed: () => Promise<void>): Promise<void> {
  const ridden = new Set<unknown>(scene.tokens.map((token) => scene.tokens.get(rideOf(token)?.vehicle ?? "")?.actor));
  const isRidden = ({ parent }: HeroicVehicleModel): number => Number(ridden.has(parent));
  const seated = new Set<Actor>();
  for (const vehicle of vehiclesOn(scene).toSorted((a, b) => isRidden(b) - isRidden(a))) {
    const occupants: Record<string, string> = {};
    for (const { seat, character } of vehicle.passengers) {
      const { token } = character.parent;
      const rider = (token && vehicle.parent.token && scene.tokens.get(token.id!)?.actor) ?? character.parent;
      if (seated.has(rider)) occupants[seat.id] = "";
      else if (rider !== character.parent) occupants[seat.id] = rider.uuid;
      seated.add(rider);
    }
    if (Object.keys(occupants).length === 0) continue;
    await vehicle.parent.update({ system: { occupants } });
    await proceed();
  }
}

/**
 * Puts every passenger's token on its seat, and sets down those who no longer have one. A seat's place follows from the
 * vehicle's pose alone, so no amount of driving makes a passenger drift.
 */
export function seatRiders(scene: Scene, edits: TokenEdits): void {
  const seated = new Set<TokenDocument>();
  for (const vehicle of vehiclesOn(scene)) {
    for (const { seat, character } of vehicle.passengers) {
      const tokens = tokensOn(character.parent, scene);
      const rider = tokens.find(rideOf) ?? tokens[0];
      if (!rider || seated.has(rider)) continue;
      seated.add(rider);
      const carrier = carrierOf(rider, tokensOn(vehicle.parent, scene));
      seatRider(rider, carrier, vehicle.seats.indexOf(seat), vehicle.seats.length, edits);
    }
  }
  for (const token of scene.tokens) {
    const ride = rideOf(token);
    if (ride && !seated.has(token)) setDown(token, ride, edits);
  }
}

/** Of the tokens of a linked vehicle, a passenger stays with the one that they are in, or else gets into the nearest. */
function carrierOf(rider: TokenDocument, tokens: TokenDocument[]): TokenDocument {
  const away = (token: TokenDocument): number =>
    token.id === rideOf(rider)?.vehicle ? -1 : gap(shapeOf(rider), hullOf(token));
  return tokens.reduce((nearest, token) => (away(token) < away(nearest) ? token : nearest));
}

function seatRider(
  rider: TokenDocument,
  carrier: TokenDocument,
  index: number,
  count: number,
  edits: TokenEdits,
): void {
  const centre = seatPoint(hullOf(carrier), index, count, rider.getSize(SEATED).width);
  const { elevation, rotation, sort } = carrier._source;
  const place = { ...positionAt(rider, centre, SEATED), ...SEATED, ...tokenLevel(carrier), elevation, rotation };
  const stored = rider._source;
  const ride = rideOf(rider);
  const isPlaced = Object.entries(place).every(([field, value]) => stored[field as keyof typeof stored] === value);
  if (isPlaced && stored.sort > sort && ride?.vehicle === carrier.id) return;

  const onFoot = ride?.onFoot ?? {
    width: stored.width,
    height: stored.height,
    sort: stored.sort,
    rotation: stored.rotation,
  };
  edits.add(rider, { ...place, sort: sort + 1, flags: { [SYSTEM_ID]: { ride: { vehicle: carrier.id, onFoot } } } });
}

function setDown(rider: TokenDocument, { vehicle, onFoot }: Ride, edits: TokenEdits): void {
  const carrier = rider.parent!.tokens.get(vehicle);
  const position = carrier ? edits.spotBeside(carrier, rider, onFoot) : positionAt(rider, hullOf(rider), onFoot);
  const isAloft = carrier && !(carrier.actor?.system as HeroicVehicleModel | undefined)?.isWreck;
  const elevation = isAloft ? rider._source.elevation : groundUnder(rider);
  edits.add(rider, { ...onFoot, ...position, elevation, flags: { [SYSTEM_ID]: { ride: null } } });
}
