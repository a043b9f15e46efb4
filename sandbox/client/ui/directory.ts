import type { Data } from "../../shared/data.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { Actor } from "../documents/actor.ts";
import { worldCollection } from "../documents/collection.ts";
import type { Document } from "../documents/document.ts";
import type { Pack } from "../documents/pack.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { button, type Child, dragAttributes, getDragEventData, h, icon, iconButton, onDrop } from "./dom.ts";
import { Docked, Panel } from "./panel.ts";

type Entry = { _id: string; name: string; uuid: string; img?: string };

function entries(type: string, listed: Entry[], controls: (entry: Entry) => Child): HTMLElement {
  const open = async (uuid: string): Promise<unknown> => {
    const found = await fromUuid(uuid);
    return type === "Scene" && !found?.pack ? (found as Scene).view() : found?.sheet?.render({ force: true });
  };
  const rows = listed
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((entry) =>
      h(
        "li",
        { class: "directory-item entry", "data-entry-id": entry._id, ...dragAttributes({ type, uuid: entry.uuid }) },
        entry.img && h("img", { src: entry.img, alt: "", loading: "lazy", draggable: "false" }),
        h("a", { class: "entry-name", onclick: () => open(entry.uuid) }, entry.name),
        controls(entry),
      ),
    );
  return h("ol", { class: "directory-list" }, rows);
}

/** Copies a compendium's document into the world. */
export async function importEntry(uuid: unknown): Promise<Document | undefined> {
  const found = await fromUuid(uuid as string);
  const pack = game.packs.get(found?.pack);
  return found && pack ? worldCollection(pack.documentName).importFromCompendium(pack, found.id) : (found ?? undefined);
}

export class DocumentDirectory extends Docked {
  body(): Child {
    const type = this.options.documentName as string;
    const collection = worldCollection(type);
    const cls = collection.documentClass as typeof Actor;
    const create = button([icon("plus"), `Create ${type}`], () => cls.createDialog(), { class: "create-entry" });
    const remove = async ({ _id, name }: Entry): Promise<void> => {
      const content = `<p>Delete ${escapeHTML(name)}?</p>`;
      if (await DialogV2.confirm({ window: { title: `Delete ${type}` }, content })) await cls.deleteDocuments([_id]);
    };
    const controls = (entry: Entry): Child =>
      game.user.isGM && [
        type === "Scene" && iconButton("bullseye", "Activate", () => game.scenes.get(entry._id)?.activate()),
        iconButton("copy", "Duplicate", () => collection.get(entry._id)?.clone(copyOf(entry), { save: true })),
        iconButton("trash", "Delete", () => remove(entry)),
      ];
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      game.user.isGM && "createDialog" in cls && create,
    );
    return [
      h("header", { class: "directory-header" }, actions),
      entries(
        type,
        collection.filter(({ visible }) => visible),
        controls,
      ),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override shows({ parent }: Document, changes: Data): boolean {
    return !parent && (changes.action !== undefined || ["name", "img", "ownership"].some((key) => key in changes));
  }

  override async _onFirstRender(): Promise<void> {
    this.watch(this.options.documentName as string);
    onDrop(this.element, (event) => game.user.isGM && importEntry(getDragEventData(event).uuid));
  }
}

const copyOf = (entry: Entry): Data => ({ name: `${entry.name} (Copy)`, ...("active" in entry && { active: false }) });

/** Its name gives the `renderActorDirectory` hook. */
export class ActorDirectory extends DocumentDirectory {}

class Compendium extends Panel {
  body(): Child {
    const { documentName, index } = this.options.pack as Pack;
    const controls = ({ uuid }: Entry): Child =>
      game.user.isGM && iconButton("download", "Import", () => importEntry(uuid));
    return entries(documentName, index.contents as Entry[], controls);
  }
}

export class CompendiumDirectory extends Docked {
  body(): Child {
    const rows = game.packs.map((pack) => {
      const position = { width: 320, height: 560, left: 60, top: 70 };
      const app = new Compendium({
        id: `compendium-${pack.metadata.name}`,
        pack,
        window: { title: pack.title },
        position,
      });
      const name = h("a", { class: "entry-name", onclick: () => app.render(true) }, pack.title);
      return h("li", { class: "directory-item", "data-pack": pack.collection }, icon("book-atlas"), name);
    });
    return h("ol", { class: "directory-list" }, rows);
  }
}
