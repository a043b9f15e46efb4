import { game } from "../state.ts";
import { button, h, iconButton, track } from "../ui/dom.ts";
import type { Application } from "./application.ts";

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

/** Fills an application's element with a window's header, menu and content area. */
export function buildWindow(app: Application, element: HTMLElement): void {
  const { icon, contentClasses = [], contentTag = "section", resizable } = app.options.window;
  const menu = h("menu", { class: "controls-dropdown", onclick: () => menu.classList.remove("expanded") });
  const follow = (event: PointerEvent, change: (dx: number, dy: number) => object): void => {
    if ((event.target as Element).closest("button")) return;
    track(({ clientX, clientY }) => app.setPosition(change(clientX - event.clientX, clientY - event.clientY)));
  };
  const move = (event: PointerEvent): void => {
    const { left, top } = element.getBoundingClientRect();
    follow(event, (dx, dy) => ({ left: left + dx, top: top + dy }));
  };
  const resize = (event: PointerEvent): void => {
    const { width, height } = element.getBoundingClientRect();
    follow(event, (dx, dy) => ({ width: width + dx, height: height + dy }));
  };
  const control = { class: "header-control icon" };
  element.append(
    h(
      "header",
      { class: "window-header", onpointerdown: move },
      icon && h("i", { class: `window-icon ${icon}` }),
      h("h1", { class: "window-title" }),
      iconButton("ellipsis-vertical", "Toggle Controls", () => menu.classList.toggle("expanded"), {
        ...control,
        "data-action": "toggleControls",
      }),
      iconButton("xmark", "Close Window", () => app.close(), { ...control, "data-action": "close" }),
    ),
    menu,
    h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  );
  if (resizable) element.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  element.addEventListener("pointerdown", () => app.bringToFront());
}

export function updateWindow(app: Application, controls: HeaderControl[]): void {
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const entries = shown.map(({ action, label, icon, onClick = () => {} }) => {
    const control = button([h("i", { class: icon }), game.i18n.localize(label)], onClick, { class: "control" });
    return h("li", { class: "header-control", "data-action": action }, control);
  });
  app.element.querySelector(".controls-dropdown")?.replaceChildren(...entries);
  app.element.querySelector("[data-action=toggleControls]")?.toggleAttribute("hidden", !entries.length);
}
