import { ChatMessage, MODE_SETTING, MODES } from "../documents/message.ts";
import { busy, game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { button, type Child, h, select } from "./dom.ts";
import { Docked } from "./panel.ts";

const BATCH = 25;
const MODE_LABELS = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll"];

/** Holds the newest messages only, until the reader asks for earlier ones. */
export class ChatLog extends Docked {
  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #earlier = button("Earlier messages", () => this.#renderBatch());
  readonly #scroller = h("div", { class: "chat-scroll" }, this.#earlier, this.#log);
  #queue: Promise<unknown> = Promise.resolve();

  body(): Child {
    const choices = MODES.map((mode, index): [string, string] => [mode, MODE_LABELS[index] ?? mode]);
    const onchange = (): unknown => game.settings.set("core", MODE_SETTING, modes.value);
    const modes = select({ "aria-label": "Roll mode", onchange }, choices, game.settings.get("core", MODE_SETTING));
    const box = h("input", { type: "text", "aria-label": "Chat", placeholder: "Say something" });
    const onsubmit = (): void => {
      if (box.value.trim()) void ChatMessage.create({ content: escapeHTML(box.value) });
      box.value = "";
    };
    return [this.#scroller, h("form", { onsubmit }, modes, box)];
  }

  override async _onFirstRender(): Promise<void> {
    await this.#renderBatch();
  }

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < 2;
  }

  /** The log follows a new message, but not one that grows. */
  postOne(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible || !this.rendered || this.#cardOf(message.id)) return;
      const card = await message.renderHTML();
      const follows = message.isAuthor || this.isAtBottom;
      this.#log.append(card);
      if (follows) await this.scrollBottom();
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      const card = this.#cardOf(message.id);
      if (card) card.replaceWith(...(message.visible ? [await message.renderHTML()] : []));
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(async () => this.#cardOf(id)?.remove());
  }

  async scrollBottom(): Promise<void> {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #renderBatch(): Promise<void> {
    return this.#inTurn(async () => {
      const visible = game.messages.filter((message) => message.visible);
      const older = visible.slice(0, visible.length - this.#log.children.length);
      this.#earlier.hidden = older.length <= BATCH;
      this.#log.prepend(...(await Promise.all(older.slice(-BATCH).map((message) => message.renderHTML()))));
    });
  }

  #cardOf(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return busy(turn);
  }
}
