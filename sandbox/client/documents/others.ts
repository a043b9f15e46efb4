import type { Data } from "../../shared/data.ts";
import type { Token } from "../canvas/token.ts";
import type { DataField } from "../data/fields.ts";
import { canvas, game } from "../state.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document, OWNERSHIP } from "./document.ts";
import { Defaults, Embedded, filed, Foreign, name, number, stamped, text } from "./schema.ts";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  active = false;
  readonly targets = new Set<Token>();

  static override defineSchema(): Record<string, DataField> {
    const character = new Foreign("Actor");
    return { ...stamped(), name: name(), role: number(1), color: text("#888888"), hotbar: new Defaults(), character };
  }

  get isGM(): boolean {
    return this.role >= 3;
  }

  get isSelf(): boolean {
    return this === game.user;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  can(permission: string): boolean {
    return this.isGM || ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER", "WALL_DOORS"].includes(permission);
  }

  assignHotbarMacro(macro: Macro, slot: number | string): Promise<this | undefined> {
    return this.update({ hotbar: { [slot]: macro.id } });
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  /** JSON. */
  declare value: string;

  static override defineSchema(): Record<string, DataField> {
    return { ...stamped(), key: name(), value: text() };
  }

  override _onCreate(): void {
    game.settings.settings.get(this.key)?.onChange?.(JSON.parse(this.value));
  }

  override _onUpdate(): void {
    this._onCreate();
  }
}

const AsyncFunction = (async () => {}).constructor as new (...code: string[]) => (...args: unknown[]) => unknown;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare img: string;
  declare author: User | null;

  static override defineSchema(): Record<string, DataField> {
    const author = new Foreign("User", () => game.user.id);
    const img = text("icons/svg/item-bag.svg");
    return { ...filed(), type: text("chat"), author, img, scope: text("global"), command: text() };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? OWNERSHIP.OWNER : super.getUserLevel(user);
  }

  execute(scope: Data = {}): unknown {
    if (this.type !== "script") throw new Error("The sandbox runs script macros only.");
    const [token = null] = canvas.tokens.controlled;
    return new AsyncFunction("actor", "token", "scope", this.command).call(this, token?.actor, token, scope);
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Record<string, DataField> {
    return { ...filed(), pages: new Embedded("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare sort: number;
  declare text: { content: string };

  static override defineSchema(): Record<string, DataField> {
    return { ...filed(), type: text("text"), title: new Defaults(), text: new Defaults({ content: "" }) };
  }
}
