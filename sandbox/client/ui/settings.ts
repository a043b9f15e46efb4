import { DataField } from "../data/fields.ts";
import { formInput } from "../apps/helpers.ts";
import type { SettingConfig } from "../settings.ts";
import { game, generation } from "../state.ts";
import { utils } from "../utils.ts";
import { button, type Child, group, h, select } from "./dom.ts";
import { Docked } from "./panel.ts";

const localize = (key = ""): string => game.i18n.localize(key);

function control(name: string, { type, choices }: SettingConfig, value: unknown): HTMLElement {
  if (type instanceof DataField) return formInput(type, { name, value, localize: true });
  if (choices)
    return select(
      { name },
      Object.entries(choices).map(([key, label]) => [key, localize(label)]),
      value,
    );
  if (type === Boolean) return h("input", { name, type: "checkbox", checked: value });
  return h("input", { name, type: type === Number ? "number" : "text", value });
}

/** Each setting is saved as it is changed. */
function row(id: string, config: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = id.split(/\.(.*)/);
  const input = control(id, config, game.settings.get(namespace, key)) as HTMLInputElement;
  const save = async (): Promise<void> => {
    const value =
      input.type === "checkbox" ? input.checked : config.type === Number ? Number(input.value) : input.value;
    await game.settings.set(namespace, key, value);
    if (config.requiresReload) utils.debouncedReload();
  };
  input.addEventListener("change", () => void save());
  return group(localize(config.name), input, localize(config.hint));
}

export class SettingsTab extends Docked {
  body(): Child {
    const { settings, system, user, tours } = game;
    const menus = [...settings.menus.values()]
      .filter(({ restricted }) => user.isGM || !restricted)
      .map(({ label, icon, type: Menu }) =>
        button([h("i", { class: icon }), localize(label)], () => new Menu().render(true)),
      );
    const shown = [...settings.settings].filter(([, { config, scope }]) => config && (user.isGM || scope === "client"));
    const offered = tours.filter(({ config }) => config.display && (user.isGM || !config.restricted));
    return h(
      "div",
      { class: "standard-form scrollable" },
      h("h4", {}, `${system.title} ${system.version}`),
      h("p", { class: "hint" }, `On a practice table that acts as Foundry v${generation}.`),
      menus,
      offered.map((tour) => button(`Tour: ${tour.title}`, () => tour.start(), { disabled: !tour.canStart })),
      shown.map(([id, config]) => row(id, config)),
    );
  }
}
