import { existsSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { idOf } from "./sources.ts";

/** The pages of docs/ that a table needs during play, in reading order. */
const PAGES = ["playing.md", "battlefield.md", "skirmish.md", "heroic.md"];
const JOURNAL_ID = idOf("rules");
const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

/** A page's title and HTML. Links to `pages` become Foundry links; other files and pictures are not in the journal. */
export function renderPage(markdown: string, pages: string[]): { title: string | undefined; html: string } {
  const marked = new Marked({
    renderer: {
      image: () => "",
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        const file = href.replace(/^\.\/|#.*/g, "");
        if (!pages.includes(file)) return this.parser.parseInline(tokens);
        const uuid = `Compendium.hull-down.rules.JournalEntry.${JOURNAL_ID}.JournalEntryPage.${idOf(file)}`;
        // Foundry finds a link only within one text node, so the label carries no markup.
        return `@UUID[${uuid}]{${this.parser.parseInline(tokens).replace(/<[^>]+>/g, "")}}`;
      },
    },
  });
  const heading = /^# (.+)\n/;
  return { title: heading.exec(markdown)?.[1], html: marked.parse(markdown.replace(heading, ""), { async: false }) };
}

export function rulesJournal(): object {
  const urlOf = (file: string): URL => new URL(`../docs/${file}`, import.meta.url);
  const files = PAGES.filter((file) => existsSync(urlOf(file)));
  const pages = files.map((file, index) => {
    const { title, html } = renderPage(readFileSync(urlOf(file), "utf8"), files);
    return {
      _id: idOf(file),
      name: title ?? file,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      text: { format: HTML_FORMAT, content: html },
    };
  });
  return { _id: JOURNAL_ID, name: "Hull Down Rules", pages };
}
