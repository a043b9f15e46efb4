/** Small versions of core's own configuration windows. */
import { asData, type Data } from "../../shared/data.ts";
import type { TypeDataModel } from "../data/model.ts";
import { type ActiveEffect, CHANGE_TYPES } from "../documents/effect.ts";
import type { JournalEntry } from "../documents/others.ts";
import { type Region, RegionBehavior } from "../documents/region.ts";
import { generation } from "../state.ts";
import { button, type Child, group, h, iconButton, nodes, select, submit } from "../ui/dom.ts";
import { enrich } from "../ui/links.ts";
import { cleanHTML, getProperty } from "../utils.ts";
import { createDialog, typeLabel } from "./create-dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import { formGroup } from "./helpers.ts";
import { registerSheet } from "./registry.ts";
import { DocumentSheetV2 } from "./sheets.ts";

abstract class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  abstract body(): Child;

  override async _renderHTML(): Promise<Child> {
    const body = h("div", { class: "standard-form scrollable", "data-application-part": "body" }, this.body());
    return [body, this.isEditable && submit(`Update ${this.document.documentName}`)];
  }

  override _replaceHTML(result: Child, content: HTMLElement): void {
    content.replaceChildren(...nodes(result));
  }

  input(label: string, name: string): HTMLElement {
    const value = getProperty(this.document._source, name);
    if (typeof value === "boolean") return group(label, h("input", { type: "checkbox", name, checked: value }));
    return group(label, h("input", { type: typeof value === "number" ? "number" : "text", step: "any", name, value }));
  }

  choice(label: string, name: string, choices: Record<number, string>): HTMLElement {
    const control = select({ name, "data-dtype": "Number" }, Object.entries(choices), this.document._source[name]);
    return group(label, control);
  }
}

const SENSES = { 0: "None", 10: "Limited", 20: "Normal" };

class WallConfig extends CoreSheet {
  body(): Child {
    return [
      this.choice("Movement", "move", { 0: "None", 20: "Normal" }),
      this.choice("Sight", "sight", SENSES),
      this.choice("Light", "light", SENSES),
      this.choice("Door", "door", { 0: "None", 1: "Door", 2: "Secret" }),
      this.choice("Door State", "ds", { 0: "Closed", 1: "Open", 2: "Locked" }),
    ];
  }
}

class TokenConfig extends CoreSheet {
  body(): Child {
    const labels = { name: "Name", width: "Width", height: "Height", rotation: "Rotation", elevation: "Elevation" };
    return Object.entries(labels).map(([name, label]) => this.input(label, name));
  }
}

class RegionConfig extends CoreSheet {
  body(): Child {
    const region = this.document as Region;
    const rows = region.behaviors.map((behavior) =>
      h(
        "div",
        { class: "flexrow" },
        button(behavior.name || typeLabel("RegionBehavior", behavior.type), () => behavior.sheet?.render(true)),
        iconButton("trash", "Delete Behavior", () => behavior.delete()),
      ),
    );
    const add = button("Add Behavior", () => createDialog(RegionBehavior.implementation, {}, { parent: region }));
    const behaviors = h("fieldset", {}, h("legend", {}, "Behaviors"), rows, add);
    return [this.input("Name", "name"), behaviors, button("Delete Region", () => region.delete())];
  }
}

class RegionBehaviorConfig extends CoreSheet {
  body(): Child {
    const { schema, _source } = this.document.system as TypeDataModel;
    const own = schema
      .children()
      .map(([key, field]) => formGroup(field, { value: _source[key], rootId: this.id, localize: true }));
    return [this.input("Name", "name"), this.input("Disabled", "disabled"), own];
  }
}

class ActiveEffectConfig extends CoreSheet {
  body(): Child {
    const types = CHANGE_TYPES.map((type): [string, string] => [type, type]);
    const rows = [...(this.document as ActiveEffect).storedChanges, {}].map(({ key, type = "add", value }: Data, i) =>
      h(
        "div",
        { class: "flexrow" },
        h("input", {
          type: "text",
          name: `changes.${i}.key`,
          value: key,
          "aria-label": "Attribute Key",
          placeholder: "Attribute Key",
        }),
        select({ name: `changes.${i}.type`, "aria-label": "Change Mode" }, types, type),
        h("input", {
          type: "text",
          name: `changes.${i}.value`,
          value,
          "aria-label": "Effect Value",
          placeholder: "Value",
        }),
      ),
    );
    const changes = h("fieldset", {}, h("legend", {}, "Changes"), rows);
    return [this.input("Name", "name"), this.input("Effect Suspended", "disabled"), changes];
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { changes: rows, ...rest } = super._processFormData(event, form, data);
    const changes = Object.values(asData(rows))
      .map(asData)
      .filter(({ key }) => key);
    if (generation >= 14) return { ...rest, system: { changes } };
    return {
      ...rest,
      changes: changes.map(({ type, ...change }) => ({ ...change, mode: CHANGE_TYPES.indexOf(type as string) })),
    };
  }
}

class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-entry"], position: { width: 760, height: 700 } };

  override get isEditable(): boolean {
    return false;
  }

  body(): Child {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    return pages.map(({ id, name, text }) =>
      h(
        "article",
        { class: "journal-entry-page", "data-page-id": id },
        h("h1", {}, name),
        h("div", { html: enrich(cleanHTML(text.content)) }),
      ),
    );
  }

  override async _onRender(_context: Data, { pageId }: Data): Promise<void> {
    this.element.querySelector(`[data-page-id="${pageId as string}"]`)?.scrollIntoView();
  }
}

export function registerCoreSheets(): void {
  const sheets = {
    Wall: WallConfig,
    Token: TokenConfig,
    Region: RegionConfig,
    RegionBehavior: RegionBehaviorConfig,
    ActiveEffect: ActiveEffectConfig,
    JournalEntry: JournalEntrySheet,
  };
  for (const [documentName, sheet] of Object.entries(sheets)) registerSheet({ documentName }, "core", sheet);
}
