import type { TokenDocument } from "../documents/token.ts";
import { Hooks } from "../hooks.ts";
import { busy, CONFIG, game } from "../state.ts";
import { TokenHUD } from "../ui/hud.ts";
import type { Token } from "./token.ts";

export class TokenLayer extends PIXI.Container {
  readonly hud = new TokenHUD();
  readonly meshes = Object.assign(new PIXI.Container(), { sortableChildren: true });
  hover: Token | null = null;
  readonly #tokens = new Map<string, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  async add(document: TokenDocument): Promise<void> {
    if (this.#tokens.has(document.id)) return;
    const token = new CONFIG.Token.objectClass(document);
    this.#tokens.set(token.id, token);
    this.meshes.addChild(token.mesh);
    await busy(this.addChild(token).draw());
  }

  remove(token: Token): void {
    if (this.hover === token) this.hover = null;
    if (this.hud.object === token) void this.hud.close();
    token.destroy();
    this.#tokens.delete(token.id);
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  setHover(token: Token | null): void {
    const changed = this.hover === token ? [] : [this.hover, token];
    this.hover = token;
    for (const one of changed.filter((candidate) => candidate !== null)) {
      one.hover = one === token;
      one.renderFlags.set({ refreshState: true });
      Hooks.callAll("hoverToken", one, one.hover);
    }
  }

  /** Does not go through `Token#setTarget`. */
  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const named = new Set(ids);
    for (const token of this.placeables) {
      const targeted = named.has(token.id) ? mode !== "release" : mode !== "replace" && token.isTargeted;
      if (targeted === token.isTargeted) continue;
      token.targeted[targeted ? "add" : "delete"](game.user);
      game.user.targets[targeted ? "add" : "delete"](token);
      token.renderFlags.set({ refreshTarget: true });
      Hooks.callAll("targetToken", game.user, token, targeted);
    }
  }
}
