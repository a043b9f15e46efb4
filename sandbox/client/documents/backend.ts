/** A write's two halves: the `pre` steps on the client that asks, and the `on` steps on every client. */
import { applyChanges, asData, type Data, isPlain, type Source } from "../../shared/data.ts";
import type { Write } from "../../shared/protocol.ts";
import { Hooks } from "../hooks.ts";
import { busy, game, ui } from "../state.ts";
import { unmodelled } from "../strict.ts";
import { escapeHTML, expandObject, isEmpty, checkKeys } from "../utils.ts";
import { worldCollection } from "./collection.ts";
import type { Document, Operation } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { fromUuidSync } from "./uuid.ts";

type Class = typeof Document;

function report(error: unknown): void {
  console.error(error);
  ui.notifications.error(escapeHTML((error as Error).message));
}

function checkFields({ schema, documentName }: Class, data: Data): void {
  for (const [key, value] of Object.entries(data)) {
    // Exported data lists kinds of embedded document that the sandbox lacks; only an empty list is harmless.
    if (key in schema.fields || isEmpty(value)) continue;
    unmodelled(`the ${documentName} field "${key}"`);
  }
}

function find(type: string, parent: Document | null | undefined, id: string): Document | undefined {
  if (type === "Actor" && parent) return (parent as TokenDocument).actor ?? undefined;
  const collection = parent?.getEmbeddedCollection(type) ?? worldCollection(type);
  return collection.invalidDocumentIds.has(id) ? collection.getInvalid(id) : collection.get(id);
}

function mustFind(type: string, parent: Document | null | undefined, id: unknown): Document {
  const document = find(type, parent, id as string);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

export async function createDocuments(cls: Class, given: Data[], operation: Operation): Promise<Document[]> {
  const options: Operation = { render: true, ...operation };
  const data: Data[] = [];
  for (const one of given) {
    const source = expandObject(isPlain(one) ? one : (one as Document).toObject());
    checkFields(cls, source);
    if (!options.keepId) delete source._id;
    let document: Document;
    try {
      document = new cls(source, { parent: options.parent ?? null });
    } catch (error) {
      report(error);
      continue;
    }
    if ((await busy(document._preCreate(source, options, game.user))) === false) continue;
    if (Hooks.call(`preCreate${cls.documentName}`, document, source, options, game.user.id))
      data.push(document._source);
  }
  return send("create", cls, data, options);
}

export async function updateDocuments(cls: Class, updates: Data[], operation: Operation): Promise<Document[]> {
  const options: Operation = { diff: true, render: true, ...operation };
  if (options.recursive === false) unmodelled("updates with recursive: false");
  const data: Data[] = [];
  for (const update of updates) {
    const document = mustFind(cls.documentName, options.parent, update._id);
    const changes = expandObject(update);
    checkFields(cls, changes);
    const embedded = Object.keys(document.collections).find((field) => field in changes);
    if (embedded) unmodelled(`changing "${embedded}" through an update of the ${cls.documentName}`);
    if (changes.system) changes.system = cls.migrateData({ type: document.type, system: changes.system }).system;
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, game.user.id)) continue;
    document._finishUpdate(changes, options);
    try {
      const diff = document.updateSource(changes, { dryRun: true });
      const sent = options.diff ? diff : overlay(checkKeys(changes), diff);
      if (!isEmpty(sent)) data.push({ ...sent, _id: document.id });
    } catch (error) {
      report(error);
    }
  }
  return send("update", cls, data, options);
}

/** Everything that was asked for, with the cleaned value wherever that is news. */
function overlay(asked: Data, diff: Data): Data {
  const inner = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    isPlain(value) ? overlay(asData(asked[key]), value) : value,
  ];
  return { ...asked, ...Object.fromEntries(Object.entries(diff).map(inner)) };
}

export async function deleteDocuments(cls: Class, ids: string[], operation: Operation): Promise<Document[]> {
  const options: Operation = { render: true, ...operation };
  const all = options.parent?.getEmbeddedCollection(cls.documentName) ?? worldCollection(cls.documentName);
  const data: Data[] = [];
  for (const _id of options.deleteAll ? all.keys() : ids) {
    const document = mustFind(cls.documentName, options.parent, _id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${cls.documentName}`, document, options, game.user.id)) data.push({ _id });
  }
  return send("delete", cls, data, options);
}

async function send(action: Write["action"], cls: Class, data: Data[], operation: Operation): Promise<Document[]> {
  const { parent, ...options } = operation;
  if (parent?.pack ?? options.pack) throw new Error("You may not change documents in a locked compendium.");
  if (!data.length) return [];
  const write = { action, type: cls.documentName, parent: parent?.uuid ?? null, data: data as Source[], options };
  return game.socket.request({ kind: "write", write }, (reply) => {
    if (reply.write) return receive(reply.write, game.user.id);
    const error = new Error(reply.error);
    report(error);
    throw error;
  });
}

/** Makes a write that the server has accepted. A client that missed the document's creation skips it. */
export function receive(write: Write, userId: string): Document[] {
  const { action, type, data } = write;
  const parent = write.parent ? fromUuidSync(write.parent) : null;
  if (write.parent && !parent) return [];
  const lineage: Document[] = [];
  for (let one = parent; one; one = one.parent) lineage.push(one);
  const token = lineage.find(({ documentName }) => documentName === "Token") as TokenDocument | undefined;

  const existing = data.map(({ _id }) => find(type, parent, _id));
  if (token) token.writeDelta(write);
  else store(write, parent, existing);
  const documents = action === "delete" ? existing : data.map(({ _id }) => find(type, parent, _id));
  for (const ancestor of lineage) ancestor._onDescendantWrite();

  const options = { ...write.options, action, parent };
  documents.forEach((document, index) => {
    const entry = data[index] ?? {};
    if (!document) return;
    try {
      if (action === "delete") document._onDelete(options, userId);
      else document[action === "create" ? "_onCreate" : "_onUpdate"](entry, options, userId);
    } catch (error) {
      Hooks.onError(`${action} ${document.uuid}`, error as Error, { log: "error" });
    }
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
  });
  return documents.filter((document) => document !== undefined);
}

function store({ action, type, data }: Write, parent: Document | null, existing: (Document | undefined)[]): void {
  const collection = parent?.getEmbeddedCollection(type) ?? worldCollection(type);
  data.forEach((entry, index) => {
    const document = existing[index];
    if (action === "create") collection.add(structuredClone(entry));
    else if (action === "delete") collection.remove(entry._id);
    else if (document && collection.has(entry._id)) {
      applyChanges(document._source, entry);
      document.reset();
    } else if (document) {
      collection.remove(entry._id);
      collection.add(applyChanges(document._source as Source, entry));
    }
  });
}
