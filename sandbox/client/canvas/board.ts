import type { Container, Renderer, Ticker } from "pixi.js";
import type { Data } from "../../shared/data.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { Hooks } from "../hooks.ts";
import { activity, busy, canvas } from "../state.ts";
import { region } from "../ui/dom.ts";
import type { Grid, Point } from "./grid.ts";
import { listen } from "./input.ts";
import { drawGround, drawMarks } from "./scenery.ts";
import { TokenLayer } from "./token-layer.ts";

class InterfaceGroup extends PIXI.Container {
  async createScrollingText({ x, y }: Point, content: string, { duration = 2000, ...style }: Data = {}): Promise<void> {
    const text = this.addChild(new PIXI.Text(content, { fontFamily: "sans-serif", fill: "#ffffff", ...style }));
    text.anchor.set(0.5, 1);
    text.zIndex = 1100;
    text.position.set(x, y);
    await new Promise((resolve) => setTimeout(resolve, Number(duration)));
    if (!text.destroyed) text.destroy();
  }
}

/** The `canvas` global. It paints a frame only when something has changed, so an idle page costs nothing. */
export class Board {
  ready = false;
  scene: Scene | null = null;
  tool = "tokens";
  readonly stage = new PIXI.Container();
  readonly tokens = new TokenLayer();
  readonly interface = new InterfaceGroup();
  readonly hud = { token: this.tokens.hud };
  readonly ground = new PIXI.Container();
  readonly marks = new PIXI.Graphics();
  app: { renderer: Renderer; stage: Container; ticker: Ticker } | undefined;
  _dirty = { frame: false, marks: false };
  /** Tests ask that pixels wait for a lull, since a frame drawn without a graphics card is slow. */
  _paintDelay = 0;
  _paintTimer = 0;
  _drawing: Promise<void> = Promise.resolve();

  get grid(): Grid {
    return this.scene?.grid as Grid;
  }

  get dimensions(): Scene["dimensions"] | undefined {
    return this.scene?.dimensions;
  }

  get level(): Document | undefined {
    return this.scene?.levels?.contents[0];
  }

  initialize(paintDelay: number): void {
    this._paintDelay = paintDelay;
    Object.assign(PIXI.Ticker.system, { autoStart: false }).stop();
    const view = region("board") as HTMLCanvasElement;
    const renderer = new PIXI.Renderer({
      view,
      antialias: true,
      backgroundColor: "#17161c",
      resolution: devicePixelRatio,
      autoDensity: true,
    });
    const ticker = Object.assign(new PIXI.Ticker(), { autoStart: true });
    const update = ticker.update.bind(ticker);
    ticker.update = (time) => (update(time), this.requestRender());
    this.app = { renderer, stage: this.stage, ticker };
    this.stage.addChild(this.ground, this.marks, this.tokens.meshes, this.interface);
    this.interface.sortableChildren = true;
    this.interface.addChild(Object.assign(this.tokens, { zIndex: 200 }));
    this.stage.eventMode = "none";
    const resize = (): void => {
      renderer.resize(region("table").clientWidth, innerHeight);
      this.stage.position.set(renderer.screen.width / 2, renderer.screen.height / 2);
      this.requestRender();
    };
    addEventListener("resize", resize);
    resize();
    listen(view);
    watchDisplayObjects();
    for (const name of ["Wall", "Region"])
      for (const action of ["create", "update", "delete"]) Hooks.on(action + name, () => this.drawMarks());
  }

  /** Shows a scene, or none. With the canvas turned off, nothing is ever viewed. */
  draw(scene: Scene | null): Promise<void> {
    if (!this.app) return Promise.resolve();
    return busy((this._drawing = this._drawing.then(() => redraw(this, scene))));
  }

  drawMarks(): void {
    this._dirty.marks = true;
    this.requestRender();
  }

  pan({
    x = this.stage.pivot.x,
    y = this.stage.pivot.y,
    scale = this.stage.scale.x,
  }: Partial<Point & { scale: number }>): void {
    this.stage.pivot.set(x, y);
    this.stage.scale.set(Math.min(Math.max(scale, 0.05), 3));
    void this.tokens.hud.close();
    Hooks.callAll("canvasPan", canvas, { x, y, scale: this.stage.scale.x });
    this.requestRender();
  }

  clientCoordinatesFromCanvas(point: Point): Point {
    return this.stage.toGlobal(point);
  }

  canvasCoordinatesFromClient(point: Point): Point {
    return this.stage.toLocal(point);
  }

  paint(): void {
    clearTimeout(this._paintTimer);
    this.app?.renderer.render(this.stage);
  }

  requestRender(): void {
    if (this._dirty.frame || !this.app) return;
    this._dirty.frame = true;
    activity.pending++;
    requestAnimationFrame(() => {
      try {
        refreshFrame(this);
      } finally {
        this._dirty.frame = false;
        activity.pending--;
      }
    });
  }
}

function refreshFrame(board: Board): void {
  const { scene, tokens, _dirty: dirty } = board;
  let changed = dirty.marks;
  if (dirty.marks && scene) drawMarks(board.marks, scene, board.tool);
  dirty.marks = false;
  const refresh = (): boolean => tokens.placeables.filter((token) => token.applyRenderFlags()).length > 0;
  changed = refresh() || changed;
  if (changed && board.ready) {
    for (const token of tokens.placeables.filter(({ visible, isVisible }) => visible !== isVisible)) {
      token.visible = token.mesh.visible = !token.visible;
      token.renderFlags.set({ refreshVisibility: true });
    }
    Hooks.callAll("sightRefresh", {});
    refresh();
  }
  clearTimeout(board._paintTimer);
  if (board._paintDelay) board._paintTimer = window.setTimeout(() => board.paint(), board._paintDelay);
  else board.paint();
}

async function redraw(board: Board, scene: Scene | null): Promise<void> {
  board.ready = false;
  if (board.scene) Hooks.callAll("canvasTearDown", canvas);
  for (const token of board.tokens.placeables) board.tokens.remove(token);
  const drawn = [...board.ground.children, ...board.interface.children].filter((child) => child !== board.tokens);
  for (const child of drawn) child.destroy({ children: true });
  board.marks.clear();
  board.scene = scene;
  if (!scene) return;
  const { width, height } = scene.dimensions;
  const fitting = Math.min(region("table").clientWidth / width, innerHeight / height);
  const { x, y, scale } = scene.initial;
  board.pan({ x: x ?? width / 2, y: y ?? height / 2, scale: scale ?? fitting });
  board.ground.addChild(...(await drawGround(scene)));
  await Promise.all(scene.tokens.map((token) => board.tokens.add(token)));
  board.drawMarks();
  board.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

/** Foundry paints every frame, so a package never asks for one. Here, changing what is drawn asks on its behalf. */
function watchDisplayObjects(): void {
  const watched = [
    [PIXI.Container.prototype, ["addChild", "addChildAt", "removeChild", "removeChildren"]],
    [PIXI.Graphics.prototype, ["clear"]],
  ] as const;
  for (const [prototype, methods] of watched) {
    for (const method of methods) {
      const original = Reflect.get(prototype, method) as (...args: unknown[]) => unknown;
      Reflect.set(prototype, method, function (this: unknown, ...args: unknown[]) {
        canvas.requestRender();
        return original.apply(this, args);
      });
    }
  }
}
