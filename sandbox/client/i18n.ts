import { type Data } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";
import type { DataField } from "./data/fields.ts";
import type { DataModel } from "./data/model.ts";
import { game, generation } from "./state.ts";
import { getProperty, mergeObject } from "./utils.ts";

/** What a key looks like, as against text that is passed through `localize` unchanged. */
const KEY = /^[A-Z][A-Za-z]+(\.[\w-]+)+$/;

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  async load({ id, languages = [] }: Manifest): Promise<void> {
    for (const { path } of languages.filter(({ lang }) => lang === this.lang)) {
      mergeObject(this.translations, (await (await fetch(`systems/${id}/${path}`)).json()) as Data);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Only v14 fills in placeholders here. */
  localize(key: string, data?: Data): string {
    if (data && generation >= 14) return this.format(key, data);
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (KEY.test(key)) console.error(`Missing language key: ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`No value for {${name}} in language key ${key}`);
      return String(data[name]);
    });
  }

  /** Labels a model's fields from `<prefix>.FIELDS.<path>`. */
  static localizeDataModel(model: typeof DataModel): void {
    const label = (field: DataField, path: string): void => {
      for (const prefix of model.LOCALIZATION_PREFIXES) {
        for (const part of ["label", "hint"] as const) {
          const key = `${prefix}.FIELDS${path}.${part}`;
          if (game.i18n.has(key)) field[part] = game.i18n.localize(key);
        }
      }
      for (const [name, child] of field.children()) label(child, `${path}.${name}`);
    };
    label(model.schema, "");
  }
}
