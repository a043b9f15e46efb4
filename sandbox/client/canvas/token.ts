import type { Rectangle } from "pixi.js";
import type { Data } from "../../shared/data.ts";
import type { Actor } from "../documents/actor.ts";
import type { Waypoint } from "../documents/movement.ts";
import type { User } from "../documents/others.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { Hooks } from "../hooks.ts";
import { busy, canvas, game } from "../state.ts";
import { type Collision, testCollision } from "./collision.ts";
import type { Point } from "./grid.ts";
import { loadTexture } from "./scenery.ts";
import { TokenArt } from "./token-art.ts";

type Flags = Record<string, boolean>;

const ANIMATED = ["x", "y", "rotation", "width", "height", "elevation"] as const;
const ANIMATION_MS = 300;
const FLAGS: Record<string, string[]> = {
  x: ["refreshPosition"],
  y: ["refreshPosition"],
  rotation: ["refreshRotation"],
  width: ["refreshSize", "refreshPosition", "refreshShape"],
  height: ["refreshSize", "refreshPosition", "refreshShape"],
  elevation: ["refreshElevation"],
  name: ["refreshNameplate"],
  hidden: ["refreshState", "refreshVisibility"],
  disposition: ["refreshState"],
  texture: ["refreshMesh"],
};
const flagsFor = (keys: string[]): Flags =>
  Object.fromEntries(keys.flatMap((key) => FLAGS[key] ?? []).map((flag) => [flag, true]));

/** Sits at the token's top-left corner and never turns. The art, `mesh`, is in a layer beneath it. */
export class Token extends PIXI.Container {
  readonly mesh = new PIXI.Sprite();
  readonly targeted = new Set<User>();
  /** Flags gather until the next frame, which refreshes the token once. */
  readonly renderFlags = {
    set: (flags: Flags): void => {
      this.#flags = { ...this.#flags, ...flags, ...(flags.refresh && flagsFor(Object.keys(FLAGS))) };
      canvas.requestRender();
    },
  };
  controlled = false;
  hover = false;
  #flags: Flags | undefined;
  #art: TokenArt | undefined;
  #shown: Record<string, number>;
  #animation = 0;

  constructor(readonly document: TokenDocument) {
    super();
    this.#shown = this.#stored();
  }

  get id(): string {
    return this.document.id;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene | null {
    return this.document.parent;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }

  get bounds(): Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }

  /** A player sees by their selected tokens that have vision, or else by all that do. With none, they see everything. */
  get isVisible(): boolean {
    if (game.user.isGM) return true;
    if (this.document.hidden) return false;
    const seeing = canvas.tokens.placeables.filter(({ document }) => document.sight.enabled && document.isOwner);
    const eyes = seeing.some(({ controlled }) => controlled) ? seeing.filter(({ controlled }) => controlled) : seeing;
    if (!this.scene?.tokenVision || !eyes.length || this.controlled) return true;
    return eyes.some(({ center }) => !testCollision(center, this.center, { type: "sight", mode: "any" }));
  }

  /** Drawing again destroys every child, a package's included. */
  async draw(): Promise<this> {
    const texture = await loadTexture(this.document.texture.src);
    if (this.destroyed) return this;
    for (const child of this.removeChildren()) child.destroy({ children: true });
    this.mesh.texture = texture ?? PIXI.Texture.EMPTY;
    this.#art = new TokenArt(this);
    await this._draw({});
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ refresh: true });
    return this;
  }

  async _draw(_options: Data): Promise<void> {}
  _applyRenderFlags(_flags: Flags): void {}

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  /** Returns whether there was anything to do. */
  applyRenderFlags(): boolean {
    const flags = this.#flags;
    if (!flags || !this.#art) return false;
    this.#flags = undefined;
    this.name = this.document.name;
    this.position.set(this.document.x, this.document.y);
    this.#art.refresh();
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
    return true;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    canvas.tokens.setTargets([this.id], { mode: targeted ? (releaseOthers ? "replace" : "acquire") : "release" });
  }

  /** Walls stop the token's centre: the path ends a little short of the first one. */
  constrainMovementPath(waypoints: Waypoint[], { ignoreWalls }: Data = {}): [Waypoint[], boolean] {
    const [from, to] = waypoints;
    if (ignoreWalls || !from || !to) return [waypoints, false];
    const [start, end] = [this.document.getCenterPoint(from), this.document.getCenterPoint(to)];
    const wall = testCollision(start, end, { type: "move", mode: "closest" }) as Collision | null;
    if (!wall) return [waypoints, false];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const share = (Math.hypot(wall.x - start.x, wall.y - start.y) - canvas.grid.size / 2) / length;
    const stop = {
      ...from,
      x: Math.round(from.x + (to.x - from.x) * share),
      y: Math.round(from.y + (to.y - from.y) * share),
    };
    return [share > 0 ? [from, stop] : [from], true];
  }

  _onUpdate(changes: Data, options: Data, _userId: string): void {
    if (changes.texture) void this.draw();
    this.renderFlags.set(flagsFor(Object.keys(changes)));
    void busy(this.#animate(options.animate === false ? 0 : ANIMATION_MS));
  }

  #stored(): Record<string, number> {
    return Object.fromEntries(ANIMATED.map((key) => [key, this.document._source[key] as number]));
  }

  /** Until it ends, the document's own fields hold in-between values. */
  async #animate(duration: number): Promise<void> {
    const [from, to, start, own] = [this.#shown, this.#stored(), performance.now(), ++this.#animation];
    const moving = ANIMATED.filter((key) => from[key] !== to[key]);
    while (moving.length && own === this.#animation && !this.destroyed) {
      const share = duration ? Math.min((performance.now() - start) / duration, 1) : 1;
      this.#shown = { ...to };
      for (const key of share < 1 ? moving : []) {
        const change = (to[key] ?? 0) - (from[key] ?? 0);
        this.#shown[key] = (from[key] ?? 0) + share * (key === "rotation" ? ((change + 540) % 360) - 180 : change);
      }
      Object.assign(this.document, this.#shown);
      this.renderFlags.set(flagsFor(moving));
      if (share === 1) return;
      await new Promise(requestAnimationFrame);
    }
  }

  override destroy(): void {
    this.release();
    if (this.isTargeted) canvas.tokens.setTargets([this.id], { mode: "release" });
    Hooks.callAll("destroyToken", this);
    this.mesh.destroy();
    super.destroy({ children: true });
  }
}
