import type { Application } from "./apps/application.ts";
import { DataField } from "./data/fields.ts";
import { Setting } from "./documents/others.ts";
import { storedSettings } from "./state.ts";
import { deprecatedIn14, unmodelled } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Application;
}

/** World settings are documents. Client settings are in the browser's storage. */
export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: SettingConfig): void {
    const { scope = "client" } = config;
    if (scope !== "client" && scope !== "world") unmodelled(`settings of scope "${scope}"`);
    this.settings.set(`${namespace}.${key}`, { ...config, scope });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, name: string): unknown {
    const key = `${namespace}.${name}`;
    const { scope, type, default: initial } = this.#config(key);
    const json = scope === "world" ? this.#stored(key)?.value : localStorage.getItem(key);
    if (json) return JSON.parse(json);
    return initial ?? (type instanceof DataField ? type.clean(undefined) : null);
  }

  async set(namespace: string, name: string, given: unknown): Promise<unknown> {
    const key = `${namespace}.${name}`;
    const { scope, type, onChange } = this.#config(key);
    const cleaned = type instanceof DataField ? type.clean(given) : given;
    const problem = type instanceof DataField && type.problems(cleaned, key)[0];
    if (problem) throw new Error(problem);
    const value = JSON.stringify(cleaned);
    if (scope === "world") await (this.#stored(key)?.update({ value }) ?? Setting.create({ key, value }));
    else {
      localStorage.setItem(key, value);
      onChange?.(cleaned);
    }
    return cleaned;
  }

  #stored(key: string): Setting | undefined {
    return storedSettings().find((setting) => setting.key === key);
  }

  #config(key: string): SettingConfig {
    if (key === "core.rollMode") deprecatedIn14("The core.rollMode setting");
    const config = this.settings.get(key);
    if (!config) throw new Error(`"${key}" is not a registered game setting`);
    return config;
  }
}
