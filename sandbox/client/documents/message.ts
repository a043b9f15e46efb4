import { asData, type Data } from "../../shared/data.ts";
import { ArrayField, DataField, StringField } from "../data/fields.ts";
import { Roll } from "../dice.ts";
import { Hooks } from "../hooks.ts";
import { game, generation, ui } from "../state.ts";
import { h, iconButton } from "../ui/dom.ts";
import { enrich } from "../ui/links.ts";
import { cleanHTML } from "../utils.ts";
import { Document, OWNERSHIP } from "./document.ts";
import type { User } from "./others.ts";
import { anything, Defaults, flag, Foreign, number, stamped, subtype, text } from "./schema.ts";

export const MODE_SETTING = generation >= 14 ? "messageMode" : "rollMode";
/** Public, private to GMs, blind, and to oneself. */
export const MODES =
  generation >= 14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];

class RollField extends DataField {
  protected override _clean(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

class HTMLField extends StringField {
  protected override _clean(value: unknown): string {
    return cleanHTML(String(value));
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare speaker: Record<"scene" | "actor" | "token" | "alias", string | null>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...stamped(),
      ...subtype("ChatMessage", "base"),
      style: number(0),
      author: new Foreign("User", () => game.user.id),
      timestamp: anything(() => Date.now()),
      title: text(),
      flavor: new HTMLField({ required: true }),
      content: new HTMLField({ required: true }),
      speaker: new Defaults({ scene: null, actor: null, token: null }),
      whisper: new ArrayField(new Foreign("User")),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: anything(),
      emote: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map(Roll.fromJSON);
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everybody sees that a private roll was made. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  async renderHTML(): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    // Core draws the dice itself unless the content has markup of its own.
    const showRolls = this.isRoll && (isPrivate || !this.content.includes("<"));
    const rolls = showRolls && (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate }))));
    const flavor = isPrivate ? `${this.author?.name} privately rolled some dice` : this.flavor;
    const to = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const html = h(
      "li",
      {
        class: `chat-message message flexcol${to ? " whisper" : ""}${this.blind ? " blind" : ""}`,
        "data-message-id": this.id,
      },
      h(
        "header",
        { class: "message-header flexrow" },
        h("h4", { class: "message-sender" }, isPrivate ? this.author?.name : this.alias),
        h(
          "span",
          { class: "message-metadata" },
          game.user.isGM && iconButton("trash", "Delete message", () => this.delete()),
        ),
        to && h("span", { class: "whisper-to" }, `To: ${to}`),
        flavor && h("span", { class: "flavor-text", html: flavor }),
      ),
      h("div", { class: "message-content", html: rolls ? rolls.join("") : enrich(this.content) }),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, { message: asData(this._source) });
    return html;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat.deleteMessage(this.id);
  }
}
