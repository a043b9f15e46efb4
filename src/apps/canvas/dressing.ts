import { modelOf, type Badge } from "../../data/actors/actor-model.ts";
import { SkirmishVehicleModel } from "../../data/actors/skirmish-vehicle.ts";
import { setting } from "../../platform/settings.ts";
import { systemPath } from "../../platform/text.ts";
import { FACINGS } from "../../rules/index.ts";
import { drawMarker, type Facings } from "./marker.ts";

type Token = foundry.canvas.placeables.Token;

/** What is drawn on a token. */
interface Look {
  marker: Facings | null;
  badges: Badge[];
  size: { width: number; height: number };
}

/** A token's marker and badges. They are its children, so they move, hide and are destroyed with it. */
interface Dressing {
  root: PIXI.Container;
  marker: PIXI.Graphics;
  /** The look as JSON, and the size in grid spaces, that it was drawn for. */
  drawn: string;
  width: number;
  height: number;
}

const dressings = new WeakMap<Token, Dressing>();

/** Runs for every frame of an animation, so it draws nothing unless the token is changing size. */
export function followToken(token: Token): void {
  const { width, height, rotation } = token.document;
  const dressing = dressings.get(token);
  if (dressing?.root.parent === token && dressing.width === width && dressing.height === height) {
    dressing.marker.angle = rotation;
  } else repaintToken(token);
}

export function repaintActor(actor: Actor): void {
  repaintWhere(({ document }) => (actor.token ? document === actor.token : document.actorId === actor.id));
}

export function repaintAll(): void {
  repaintWhere(() => true);
}

function repaintWhere(isAffected: (token: Token) => boolean): void {
  if (canvas.ready) canvas.tokens!.placeables.filter(isAffected).forEach(repaintToken);
}

export function repaintToken(token: Token): void {
  if (token.destroyed) return;
  const look = lookOf(token.document);
  const drawn = JSON.stringify(look);
  const old = dressings.get(token);
  if (old?.root.parent === token && old.drawn === drawn) return;
  if (old && !old.root.destroyed) old.root.destroy({ children: true });

  const { x, y, width, height, rotation } = token.document;
  const centre = token.document.getCenterPoint();
  const gridSize = token.document.parent!.grid.size;
  const root = token.addChild(new PIXI.Container());
  root.name = "hullDown.dressing";
  root.eventMode = "none";
  root.position.set(centre.x - x, centre.y - y);
  const marker = root.addChild(new PIXI.Graphics());
  marker.angle = rotation;
  if (look.marker) drawMarker(marker, look.size, look.marker, gridSize);
  void pinBadges(root, look, gridSize);
  dressings.set(token, { root, marker, drawn, width, height });
}

function lookOf(token: TokenDocument): Look {
  const model = modelOf(token.actor);
  const known = token.isSecret ? undefined : model;
  const hasMarker = model?.isVehicle && !model.isWreck && setting("overlays");
  return { marker: hasMarker ? facingsOf(known) : null, badges: known?.badges ?? [], size: token.getSize() };
}

function facingsOf(model: unknown): Facings {
  if (!(model instanceof SkirmishVehicleModel)) return {};
  const { facings, systems } = model.rules;
  return Object.fromEntries(FACINGS.map((facing) => [facing, systems[facings[facing].system]!.condition]));
}

/** Badges run down the right of the square that a hull covers however it is turned. Foundry's own are on the left. */
async function pinBadges(root: PIXI.Container, { badges, size }: Look, gridSize: number): Promise<void> {
  const square = Math.min(size.width, size.height);
  const span = Math.min(Math.max(gridSize * 0.4, square / 4), square / 2);
  const art = badges.map((badge) => foundry.canvas.loadTexture(systemPath(`assets/conditions/${badge}.svg`)));
  for (const [index, texture] of (await Promise.all(art)).entries()) {
    if (root.destroyed || !(texture instanceof PIXI.Texture)) continue;
    const sprite = root.addChild(new PIXI.Sprite(texture));
    sprite.name = badges[index]!;
    sprite.width = sprite.height = span;
    sprite.position.set(square / 2 - span, index * span - square / 2);
  }
}
