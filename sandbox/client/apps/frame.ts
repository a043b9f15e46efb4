import { h, iconButton, track } from "../ui/dom.ts";
import type { Application } from "./application.ts";

/** Fills an application's element with a window's header and content area. */
export function buildWindow(app: Application, element: HTMLElement): void {
  const { icon, contentClasses = [], contentTag = "section", resizable } = app.options.window;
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
      iconButton("xmark", "Close Window", () => app.close(), { ...control, "data-action": "close" }),
    ),
    h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  );
  if (resizable) element.append(h("div", { class: "window-resize-handle", onpointerdown: resize }));
  element.addEventListener("pointerdown", () => app.bringToFront());
}
