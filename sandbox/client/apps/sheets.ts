import type { Data } from "../../shared/data.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { busy, game, ui } from "../state.ts";
import { getDragEventData, onDrop } from "../ui/dom.ts";
import { expandObject } from "../utils.ts";
import { ApplicationV2, type Options, type RenderOptions } from "./application.ts";
import { typeLabel } from "./create-dialog.ts";
import type { FormDataExtended } from "./form-data.ts";

async function save(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    form: { handler: save },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const kind = type && type !== "base" ? typeLabel(documentName, type) : documentName;
    return name ? `${kind}: ${name}` : kind;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(given: Data): Options {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  override _canRender(): boolean {
    if (!this.isVisible) ui.notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    options.window ??= { title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
      user: game.user,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(): void {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    onDrop(this.element, (event) => this._canDragDrop() && busy(this._onDrop(event)));
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = this._canDragStart();
      element.ondragstart = (event) => void this._onDragStart(event);
    }
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const dropped = await fromUuid(data.uuid as string | undefined);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped as Actor);
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped as Item) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  /** An item dropped on one of its siblings takes that one's place. */
  async _onSortItem({ target }: DragEvent, item: Item): Promise<unknown> {
    const onto = (target as Element).closest<HTMLElement>("[data-item-id]");
    const ids = [...(onto?.parentElement?.children ?? [])].flatMap((row) => (row as HTMLElement).dataset.itemId ?? []);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(onto?.dataset.itemId ?? ""), 0, item.id);
    return (
      onto &&
      this.actor.updateEmbeddedDocuments(
        "Item",
        order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
      )
    );
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return this._onSortItem(event, item);
    const keepId = !this.actor.items.has(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }
}
