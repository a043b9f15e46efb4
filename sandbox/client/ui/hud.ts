import type { Token } from "../canvas/token.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas, game } from "../state.ts";
import { type Child, h, iconButton, region } from "./dom.ts";
import { Panel } from "./panel.ts";

export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
  };
  object: Token | undefined;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render(true);
  }

  body(): Child {
    const { object: token } = this;
    if (!token) return null;
    const { document } = token;
    const control = (name: string, label: string, active: boolean, act: () => unknown): HTMLElement => {
      const press = async (): Promise<void> => {
        await act();
        await this.render();
      };
      return iconButton(name, label, press, { class: `control-icon${active ? " active" : ""}` });
    };
    const right = [
      game.user.isGM &&
        control("user-secret", "Toggle Visibility State", document.hidden, () =>
          document.update({ hidden: !document.hidden }),
        ),
      control("bullseye", "Toggle Target State", token.isTargeted, () =>
        token.setTarget(!token.isTargeted, { releaseOthers: false }),
      ),
      control("shield-halved", "Toggle Combat State", document.inCombat, () => document.toggleCombatant()),
    ];
    return [
      h(
        "div",
        { class: "col left" },
        game.user.isGM && control("gear", "Open Configuration", false, () => document.sheet?.render(true)),
      ),
      h("div", { class: "col middle" }),
      h("div", { class: "col right" }, right),
    ];
  }

  override _insertElement(element: HTMLElement): void {
    region("hud").append(element);
  }

  override async _onRender(): Promise<void> {
    if (!this.object || this.object.destroyed) return;
    const { x: left, y: top } = canvas.clientCoordinatesFromCanvas(this.object);
    const scale = canvas.stage.scale.x;
    const box = { left, top, width: this.object.w * scale, height: this.object.h * scale };
    for (const [side, pixels] of Object.entries(box)) this.element.style.setProperty(side, `${pixels}px`);
  }
}
