import { PromptModel } from "../../data/messages/prompt.ts";
import { requestOf } from "../../data/messages/request.ts";
import { SETTING_CHANGED } from "../../platform/settings.ts";
import { systemPath, t } from "../../platform/text.ts";
import { onCardClick } from "./buttons.ts";
import { promptCard } from "./prompt-card.ts";
import { requestCard } from "./request-card.ts";

export const CARD_TEMPLATE = systemPath("templates/cards/card.hbs");

/** Cards are drawn on each client from the message's data, so each reader sees their own language, buttons and secrets. */
export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = class HullDownMessage extends CONFIG.ChatMessage.documentClass {
    override async renderHTML(options?: never): Promise<HTMLElement> {
      const html = await super.renderHTML(options);
      const card = await draw(this);
      if (!card) return html;
      html.querySelector(".message-content")?.replaceChildren(card);
      if (requestOf(this)?.ruling.status !== "waiting") keepInView();
      return html;
    }
  } as typeof CONFIG.ChatMessage.documentClass;

  const redrawLive = foundry.utils.debounce(() => redraw(".hd-card.hd-live"), 0);
  for (const hook of ["updateActor", "deleteActor", "deleteToken", "updateScene", "updateCombat"] as const) {
    Hooks.on(hook, redrawLive);
  }
  Hooks.on("updateToken", (_token, changes) => ("hidden" in changes ? redraw(".hd-card") : undefined));
  Hooks.on("userConnected", () => redraw(".hd-card.hd-waiting"));
  Hooks.on(SETTING_CHANGED, (key) => (key === "revealStats" ? redraw(".hd-card") : undefined));
}

/** The part of the chat log that the types leave out. */
type ChatLog = { isAtBottom: boolean; scrollBottom(options: { popout: boolean }): Promise<void> } | undefined;

const chatLog = (): ChatLog => ui.chat as unknown as ChatLog;
const scrollToEnd = foundry.utils.debounce(() => void chatLog()?.scrollBottom({ popout: true }), 0);

/** Foundry scrolls the log for a new card, but not for one that grows when its result comes in. */
function keepInView(): void {
  if (chatLog()?.isAtBottom) scrollToEnd();
}

/** What each drawn card showed, so that one which would come out the same is left alone, focus and choice included. */
const drawn = new WeakMap<Element, string>();

async function draw(message: ChatMessage, replacing?: Element): Promise<HTMLElement | undefined> {
  const request = requestOf(message);
  const card = request ? requestCard(request) : message.system instanceof PromptModel && promptCard(message.system);
  if (!card) return undefined;
  const shown = JSON.stringify(card);
  if (replacing && drawn.get(replacing) === shown) return undefined;

  const statusLabel = card.status && card.status !== "applied" ? t(`Card.status.${card.status}`) : "";
  const holder = document.createElement("template");
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(CARD_TEMPLATE, {
    ...card,
    statusLabel,
    id: message.id,
  });
  const element = holder.content.firstElementChild as HTMLElement;
  element.addEventListener("click", (event) => void onCardClick(message, event));
  if (card.isLive) drawn.set(element, shown);
  return element;
}

function redraw(selector: string): void {
  // In v14 the chat log can be detached into a browser window of its own.
  const windows = [...foundry.applications.instances.values()].map(({ element }) => element?.ownerDocument ?? document);
  const pages = [...new Set([document, ...windows])];
  for (const element of pages.flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)])) {
    const message = game.messages.get(element.dataset.card!);
    if (message) void draw(message, element).then((card) => card && element.replaceWith(card));
  }
}
