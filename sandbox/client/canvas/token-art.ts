import { game } from "../state.ts";
import type { Token } from "./token.ts";

const DISPOSITIONS: Record<number, string> = { [-2]: "#a612d4", [-1]: "#e72124", 0: "#f1d836", 1: "#43dfdf" };

/** Whether a display mode (on control, owner hover, hover, owner, always) shows now. */
function shows(mode: number, { controlled, hover, isOwner }: Token): boolean {
  return { 10: controlled, 20: hover && isOwner, 30: hover, 40: isOwner, 50: true }[mode] ?? false;
}

/** What core draws for a token: its picture, border, bar, name and target marks. */
export class TokenArt {
  readonly #marks = new PIXI.Graphics();
  readonly #name = new PIXI.Text("", {
    fontFamily: "sans-serif",
    fontSize: 24,
    fill: "#ffffff",
    stroke: "#111111",
    strokeThickness: 4,
  });

  constructor(private readonly token: Token) {
    this.#name.anchor.set(0.5, 0);
    token.addChild(this.#marks, this.#name);
  }

  refresh(): void {
    const { document, mesh, w, h, controlled, hover, isTargeted } = this.token;
    const { fit, scaleX, scaleY, tint } = document.texture;
    const [across, down] = [w / mesh.texture.width, h / mesh.texture.height];
    const even = { cover: Math.max(across, down), width: across, height: down }[fit] ?? Math.min(across, down);
    mesh.scale.set((fit === "fill" ? across : even) * scaleX, (fit === "fill" ? down : even) * scaleY);
    mesh.anchor.set(0.5);
    mesh.position.set(document.x + w / 2, document.y + h / 2);
    const angle = document.lockRotation ? 0 : document.rotation;
    Object.assign(mesh, {
      angle,
      tint,
      alpha: document.hidden ? 0.5 : document.alpha,
      zIndex: document.sort + document.elevation * 1e6,
    });

    const marks = this.#marks.clear();
    if (controlled || hover)
      marks.lineStyle(3, controlled ? "#ff9829" : DISPOSITIONS[document.disposition]).drawRoundedRect(0, 0, w, h, 4);
    const bar = shows(document.displayBars, this.token) && document.getBarAttribute("bar1");
    if (bar && bar.max) {
      const full = Math.min(Math.max(bar.value / bar.max, 0), 1);
      marks
        .lineStyle(1, "#000000")
        .beginFill("#000000", 0.5)
        .drawRect(0, h - 10, w, 10);
      marks
        .beginFill([1 - full / 2, full, 0])
        .drawRect(0, h - 10, w * full, 10)
        .endFill();
    }
    for (const [x, y] of isTargeted
      ? ([
          [0, 0],
          [w, 0],
          [0, h],
          [w, h],
        ] as const)
      : []) {
      const [dx, dy] = [x ? 36 : -36, y ? 36 : -36];
      marks
        .lineStyle(1, "#000000")
        .beginFill(game.user.color)
        .drawPolygon(x, y, x + dx, y, x, y + dy)
        .endFill();
    }
    Object.assign(this.#name, {
      text: document.name,
      x: w / 2,
      y: h + 2,
      visible: shows(document.displayName, this.token),
    });
  }
}
