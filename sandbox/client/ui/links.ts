import { fromUuid } from "../documents/uuid.ts";
import { h } from "./dom.ts";

/** Turns `@UUID[…]{label}` into a link, as Foundry does in journals and in a chat message's content. */
export const enrich = (html: string): string =>
  html.replace(/@UUID\[([^\]]+)\](?:{([^}]+)})?/g, (_, uuid: string, label = uuid) => {
    return h("a", { class: "content-link", "data-uuid": uuid, html: label }).outerHTML;
  });

async function follow(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  if (!found) return console.error(`The link to ${uuid} is broken.`);
  const { sheet } = found.documentName === "JournalEntryPage" ? (found.parent ?? found) : found;
  await sheet?.render({ force: true, pageId: found.id });
}

export function watchLinks(): void {
  addEventListener("click", ({ target }) => {
    const uuid = (target as Element).closest<HTMLElement>("a.content-link")?.dataset.uuid;
    if (uuid) void follow(uuid);
  });
}
