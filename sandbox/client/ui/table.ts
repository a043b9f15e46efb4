/** What surrounds the canvas: scenes and tools above, the hotbar below. */
import type { Data } from "../../shared/data.ts";
import type { Macro } from "../documents/others.ts";
import { Hooks } from "../hooks.ts";
import { canvas, game } from "../state.ts";
import { button, type Child, getDragEventData, h, iconButton, onDrop } from "./dom.ts";
import { Docked } from "./panel.ts";

const TOOLS = [
  ["tokens", "user", "Tokens"],
  ["walls", "bars", "Walls: drag to draw one, double-click one to edit it"],
  ["regions", "vector-square", "Regions: drag to paint one, double-click one to edit it"],
] as const;

const KEYS = "Click selects. Drag moves. Shift+wheel turns. T targets. Right-click opens the HUD; right-drag pans.";

export class SceneNavigation extends Docked {
  body(): Child {
    const scenes = game.scenes
      .filter(({ active, visible }) => active || visible)
      .map((scene) => button(scene.name, () => scene.view(), { "aria-pressed": String(scene.isView) }));
    const tools = TOOLS.map(([tool, name, label]) => {
      const choose = (): void => {
        canvas.tool = tool;
        canvas.drawMarks();
        void this.render();
      };
      return iconButton(name, label, choose, { "data-control": tool, "aria-pressed": String(canvas.tool === tool) });
    });
    const hint = (this.options.hints as Data)[canvas.scene?.id ?? ""] as string | undefined;
    const other = game.user.isGM ? "player" : "gm";
    const join = h("a", { href: `/?user=${other}`, target: "_blank" }, `Join as ${other}`);
    const note = h(
      "p",
      { class: "hint" },
      `${KEYS} This is a practice table, not Foundry: it resets when stopped. `,
      join,
    );
    return [
      h("nav", {}, game.user.isGM && tools, scenes),
      h("details", { class: "welcome", open: Boolean(hint) }, h("summary", {}, "What to try"), h("p", {}, hint), note),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.watch("Scene");
    Hooks.on("canvasReady", () => this.render());
  }
}

export class Hotbar extends Docked {
  locked = false;

  body(): Child {
    return Array.from({ length: 10 }, (_, index) => {
      const slot = String(index + 1);
      const macro: Macro | undefined = game.macros.get(game.user.hotbar[slot]);
      const labels = {
        class: "slot",
        "data-slot": slot,
        "aria-label": macro?.name ?? `Slot ${slot}`,
        "data-tooltip-text": macro?.name,
      };
      const element = button(macro ? h("img", { src: macro.img, alt: "" }) : slot, () => macro?.execute(), labels);
      onDrop(element, (event) => Hooks.call("hotbarDrop", this, getDragEventData(event), slot));
      return element;
    });
  }
}
