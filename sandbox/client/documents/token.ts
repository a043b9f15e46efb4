import { asData, type Data, type Source } from "../../shared/data.ts";
import { syntheticSource, writeToDelta } from "../../shared/hierarchy.ts";
import { DEFAULT_LEVEL, type Write } from "../../shared/protocol.ts";
import { footprint, type Point } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import { type DataField, NumberField, ObjectField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { canvas, configOf, game, generation } from "../state.ts";
import { only } from "../strict.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combat.ts";
import { Document, OWNERSHIP } from "./document.ts";
import { planMovement } from "./movement.ts";
import type { User } from "./others.ts";
import type { Region } from "./region.ts";
import type { Scene } from "./scene.ts";
import { anything, common, Defaults, flag, id, list, number, text } from "./schema.ts";

export const MYSTERY_MAN = "icons/svg/mystery-man.svg";

class AngleField extends NumberField {
  protected override _clean(value: unknown): number {
    return ((Number(value) % 360) + 360) % 360;
  }
}

/** The fields that a token shares with an actor's prototype token. */
export const appearance = (): Record<string, DataField> => ({
  ...only(14, { depth: number(1) }),
  name: text(),
  displayName: number(0),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: new Defaults({ src: MYSTERY_MAN, fit: "contain", scaleX: 1, scaleY: 1, tint: "#ffffff" }),
  lockRotation: flag(),
  rotation: new AngleField({ required: true, nullable: false, initial: 0 }),
  alpha: number(1, { min: 0, max: 1 }),
  disposition: number(-1, { choices: [-2, -1, 0, 1] }),
  displayBars: number(0),
  bar1: new Defaults({ attribute: game.system.primaryTokenAttribute ?? null }),
  bar2: new Defaults({ attribute: null }),
  light: new Defaults(),
  sight: new Defaults({ enabled: false, range: 0 }),
  ring: new Defaults({ enabled: false }),
  detectionModes: anything(generation < 14 ? [] : {}),
  movementAction: anything(),
  flags: new ObjectField(),
});

const actorSource = (token: TokenDocument, base: Actor): Source =>
  syntheticSource(base._source as Source, asData(token._source.delta));

type Placement = Partial<Point & { width: number; height: number; elevation: number }>;

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: Scene | null;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare alpha: number;
  declare sort: number;
  declare level?: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare locked: boolean;
  declare lockRotation: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string; fit: string; scaleX: number; scaleY: number; tint: string };
  declare sight: { enabled: boolean };
  declare _actor: Actor | undefined;
  /** An unlinked token that was built before its actor existed does not find it until the page reloads. */
  declare _orphaned: boolean;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...common(),
      ...appearance(),
      ...only(14, { level: text(DEFAULT_LEVEL) }),
      actorId: id(),
      delta: new Defaults({ system: {}, items: [], effects: [], flags: {} }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      shape: number(4),
      sort: number(0, { integer: true }),
      hidden: flag(),
      locked: flag(),
      _regions: list(),
      _movementHistory: list(),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this._orphaned = !game.actors.has(this._source.actorId as string);
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  /** An unlinked token's actor is synthetic. It has the base actor's id, and a UUID of its own. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (this._orphaned) return null;
    return (this._actor ??= new (configOf("Actor").documentClass)(actorSource(this, base), { parent: this }) as Actor);
  }

  /** Only a token on the scene being viewed has one. */
  get object(): Token | null {
    return (this.parent?.isView && canvas.tokens.get(this.id)) || null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ token }) => token === this) ?? null;
  }

  get inCombat(): boolean {
    return Boolean(this.combatant);
  }

  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }

  /** Membership is stored, not measured, and an imported scene has none. The sandbox never adds to it. */
  get regions(): Set<Region> {
    return new Set(this.parent?.regions.filter((region) => (this._source._regions as string[]).includes(region.id)));
  }

  testInsideRegion(region: Region): boolean {
    if (region.levels?.size && !region.levels.has(this.level ?? "")) return false;
    return region.testPoint(this.getCenterPoint(this._source));
  }

  /** A token with no actor is everybody's. */
  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.OWNER;
  }

  getSize({ width = this.width, height = this.height }: Placement = {}): { width: number; height: number } {
    if (!this.parent) throw new Error("A token with no scene has no size.");
    return footprint(this.parent.grid, width, height);
  }

  getCenterPoint(at: Placement = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = at;
    const { width, height } = this.getSize(at);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(bar: "bar1" | "bar2"): { value: number; max: number } | null {
    const { attribute } = asData(this._source[bar]);
    const { value, max } = asData(typeof attribute === "string" && getProperty(this.actor?.system, attribute));
    return typeof value === "number" && typeof max === "number" ? { value, max } : null;
  }

  async move(
    waypoints: Data | Data[],
    { method = "api", autoRotate, constrainOptions, ...rest }: Data = {},
  ): Promise<boolean> {
    const movement = { [this.id]: { method, autoRotate, constrainOptions } };
    const destination = [waypoints].flat().at(-1) ?? {};
    const fields = Object.entries(destination).filter(([key]) => key in this.schema.fields && key !== "rotation");
    return Boolean(
      await this.update(Object.fromEntries(fields), { ...rest, movement, ...only(14, { constrainOptions }) }),
    );
  }

  async toggleCombatant(): Promise<void> {
    if (this.combatant) return void (await this.combatant.delete());
    const { documentClass } = configOf("Combat");
    const combat = game.combat ?? ((await documentClass.create({ scene: this.parent?.id, active: true })) as Document);
    const { id: tokenId, actorId, hidden } = this;
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, hidden, sceneId: this.parent?.id }]);
  }

  writeDelta(write: Write): void {
    if (this.baseActor) writeToDelta(this._source as Source, this.baseActor._source as Source, write);
    this.rebuildActor();
  }

  rebuildActor(): void {
    if (!this._actor || !this.baseActor) return;
    this._actor._source = this._actor.model.checked(actorSource(this, this.baseActor));
    this._actor.reset();
    this._actor.render();
  }

  override _finishUpdate(changes: Data, options: Data): void {
    planMovement(this, changes, options);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.parent?.isView) void canvas.tokens.add(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("actorId" in changes || "actorLink" in changes) Object.assign(this, { _actor: undefined, _orphaned: false });
    if (changes.delta) this.rebuildActor();
    super._onUpdate(changes, options, userId);
    this.object?._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this._actor?.apps ?? {})) void app.close();
    if (this.object) canvas.tokens.remove(this.object);
    if (userId !== game.user.id) return;
    for (const { combatants } of game.combats) {
      const own = combatants.filter(({ tokenId, sceneId }) => tokenId === this.id && sceneId === this.parent?.id);
      for (const combatant of own) void combatant.delete();
    }
  }
}
