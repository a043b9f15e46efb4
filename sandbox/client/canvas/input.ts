/** The mouse and keyboard on the canvas. */
import type { Data } from "../../shared/data.ts";
import { instances } from "../apps/application.ts";
import type { Actor } from "../documents/actor.ts";
import type { Wall } from "../documents/scene.ts";
import { Hooks } from "../hooks.ts";
import { busy, canvas, game, ui } from "../state.ts";
import { importEntry } from "../ui/directory.ts";
import { getDragEventData, onDrop, track } from "../ui/dom.ts";
import { type Point, snap } from "./grid.ts";
import type { Token } from "./token.ts";

const DRAG_PIXELS = 6;
const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
let pointer: Point = { x: 0, y: 0 };
let copied: Data[] = [];

const at = ({ clientX: x, clientY: y }: MouseEvent): Point => canvas.canvasCoordinatesFromClient({ x, y });
const dragged = (from: MouseEvent, to: MouseEvent): boolean =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > DRAG_PIXELS;

/** The hit area is the unturned footprint. The topmost token wins. */
function tokenAt({ x, y }: Point): Token | null {
  if (canvas.tool !== "tokens") return null;
  const under = canvas.tokens.placeables.filter(
    (token) => token.visible && !token.document.isSecret && token.bounds.contains(x, y),
  );
  return under.sort((a, b) => a.mesh.zIndex - b.mesh.zIndex).at(-1) ?? null;
}

function moveControlled(method: string, destination: (from: Point) => Point): void {
  const tokens = canvas.tokens.controlled.map(({ document }) => document).filter(({ locked }) => !locked);
  const autoRotate = game.settings.get("core", "tokenAutoRotate");
  const updates = tokens.map(({ id, _source: { x, y } }) => ({
    _id: id,
    ...destination({ x: Number(x), y: Number(y) }),
  }));
  const movement = Object.fromEntries(tokens.map(({ id }) => [id, { method, autoRotate }]));
  void canvas.scene?.updateEmbeddedDocuments("Token", updates, { movement });
}

function pressLeft(down: PointerEvent): void {
  const start = at(down);
  const token = tokenAt(start);
  if (!token) {
    if (canvas.tool === "tokens") canvas.tokens.releaseAll();
    else
      track(
        () => {},
        (up) => void (dragged(down, up) && draw(start, at(up))),
      );
    return;
  }
  if (down.shiftKey && token.controlled) return token.release();
  if (!token.isOwner || !token.control({ releaseOthers: !down.shiftKey && !token.controlled })) return;
  const ghost = new PIXI.Sprite(token.mesh.texture);
  const preview = (move: PointerEvent): void => {
    if (!dragged(down, move) || token.destroyed) return;
    const { x, y } = at(move);
    const { mesh } = token;
    ghost.setTransform(mesh.x + x - start.x, mesh.y + y - start.y, mesh.scale.x, mesh.scale.y, mesh.rotation);
    ghost.anchor.set(0.5);
    canvas.interface.addChild(Object.assign(ghost, { alpha: 0.6, zIndex: 200 }));
  };
  track(preview, (up) => {
    if (!ghost.destroyed) ghost.destroy();
    if (!dragged(down, up)) return;
    const end = at(up);
    moveControlled("dragging", ({ x, y }) => {
      const free = { x: Math.round(x + end.x - start.x), y: Math.round(y + end.y - start.y) };
      return up.shiftKey ? free : snap(canvas.grid, free);
    });
  });
}

function draw(start: Point, end: Point): Promise<unknown> | undefined {
  const [a, b] = [snap(canvas.grid, start), snap(canvas.grid, end)];
  if (canvas.tool === "walls") return canvas.scene?.createEmbeddedDocuments("Wall", [{ c: [a.x, a.y, b.x, b.y] }]);
  const shape = {
    type: "rectangle",
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
  return canvas.scene?.createEmbeddedDocuments("Region", [{ name: "Region", shapes: [shape] }], { renderSheet: true });
}

function pressRight(down: PointerEvent): void {
  const { x, y } = canvas.stage.pivot;
  const scale = canvas.stage.scale.x;
  const pan = (move: PointerEvent): void => {
    if (dragged(down, move))
      canvas.pan({ x: x - (move.clientX - down.clientX) / scale, y: y - (move.clientY - down.clientY) / scale });
  };
  track(pan, (up) => {
    const token = !dragged(down, up) && tokenAt(at(up));
    if (token && token.isOwner && token.control({ releaseOthers: !token.controlled }))
      void canvas.tokens.hud.bind(token);
  });
}

function near({ x, y }: Point, { c: [ax, ay, bx, by] }: Wall): boolean {
  const along = Math.min(
    Math.max(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0),
    1,
  );
  return Math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y) * canvas.stage.scale.x < 8;
}

function openSheet(point: Point): void {
  const { tool, scene } = canvas;
  const wall = tool === "walls" ? scene?.walls.find((one) => near(point, one)) : undefined;
  const region =
    tool === "regions"
      ? scene?.regions.find((one) => one.testPoint({ ...point, elevation: one.elevation.bottom ?? 0 }))
      : undefined;
  const document = wall ?? region ?? tokenAt(point)?.actor;
  if (document?.visible) void document.sheet?.render({ force: true });
}

function wheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (!event.shiftKey && !event.ctrlKey) return canvas.pan({ scale: canvas.stage.scale.x * 1.1 ** -direction });
  const step = direction * (event.shiftKey ? 45 : 15);
  const updates = canvas.tokens.controlled.map(({ id, document }) => ({
    _id: id,
    rotation: Number(document._source.rotation) + step,
  }));
  void canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

function keydown({ key, code, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): unknown {
  const { tokens, scene, grid } = canvas;
  if (key === "Escape") {
    const windows = [...instances.values()].filter(({ options }) => options.window.frame);
    return windows.length ? windows.map((app) => app.close()) : [tokens.hud.close(), tokens.releaseAll()];
  }
  // A focused control keeps the keys, even a form's button.
  if (!scene || (target as Element).matches("input, select, textarea, form button")) return;
  const arrow = ARROWS[key];
  if (arrow)
    return moveControlled("keyboard", ({ x, y }) => ({ x: x + arrow.x * grid.size, y: y + arrow.y * grid.size }));
  if (code === "KeyT")
    return tokens.hover
      ? tokens.hover.setTarget(!tokens.hover.isTargeted, { releaseOthers: !shiftKey })
      : tokens.setTargets([]);
  if (!game.user.isGM) return;
  if (key === "Delete")
    return scene.deleteEmbeddedDocuments(
      "Token",
      tokens.controlled.map(({ id }) => id),
    );
  if (!ctrlKey && !metaKey) return;
  if (code === "KeyC") copied = tokens.controlled.map(({ document }) => document.toObject());
  const [first] = copied;
  if (code !== "KeyV" || !first) return;
  const { x, y } = snap(grid, pointer);
  const pasted = copied.map((one) => ({
    ...one,
    x: x + Number(one.x) - Number(first.x),
    y: y + Number(one.y) - Number(first.y),
  }));
  return scene.createEmbeddedDocuments("Token", pasted);
}

async function drop(event: DragEvent): Promise<void> {
  const data: Data & Point = { ...getDragEventData(event), ...at(event) };
  const { scene } = canvas;
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.isGM) return ui.notifications.warn("You do not have permission to create new Tokens!");
  const token = await ((await importEntry(data.uuid)) as Actor | undefined)?.getTokenDocument({}, { parent: scene });
  if (!token) return;
  const { width, height } = token.getSize();
  token.updateSource({ ...snap(scene.grid, { x: data.x - width / 2, y: data.y - height / 2 }) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function listen(view: HTMLElement): void {
  view.addEventListener("pointermove", (event) => canvas.tokens.setHover(tokenAt((pointer = at(event)))));
  view.addEventListener("pointerleave", () => canvas.tokens.setHover(null));
  view.addEventListener("pointerdown", (event) => {
    void canvas.tokens.hud.close();
    (document.activeElement as HTMLElement | null)?.blur();
    if (canvas.ready) (event.button === 2 ? pressRight : pressLeft)(event);
  });
  view.addEventListener("dblclick", (event) => openSheet(at(event)));
  view.addEventListener("wheel", wheel, { passive: false });
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("keydown", keydown);
  onDrop(view, (event) => busy(drop(event)));
}
