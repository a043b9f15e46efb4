import { asData, type Source } from "../shared/data.ts";
import type { Write } from "../shared/protocol.ts";

export interface Attempt {
  user: Source;
  write: Write;
  /** The new document, or the changes. */
  entry: Source;
  stored: Source | undefined;
  /** The actor whose ownership decides: the document itself, its owner, or a token's or combatant's actor. */
  actor: Source | undefined;
}

const OWNER = 3;

function owns(user: Source, document: Source | undefined): boolean {
  const ownership = asData(document?.ownership);
  return (ownership[user._id] ?? ownership.default) === OWNER;
}

/** Foundry's default permissions. Whatever is not granted here is a GM's alone. */
export function permits({ user, write: { action, type, parent }, entry, stored, actor }: Attempt): boolean {
  if (Number(user.role) >= 3) return true;
  const updates = (...keys: string[]): boolean =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));
  switch (type) {
    case "Actor":
    case "Token":
      return action === "update" && (!actor || owns(user, actor)) && !entry.ownership && !asData(entry.delta).ownership;
    case "Item":
    case "ActiveEffect":
      return parent ? owns(user, actor) : action === "update" && owns(user, stored);
    case "ChatMessage":
    case "Macro":
      return (stored ?? entry).author === user._id && (!("author" in entry) || entry.author === user._id);
    case "Combat":
      return updates("round", "turn");
    case "Combatant":
      return owns(user, actor) && (action === "create" || updates("initiative", "defeated", "flags"));
    case "Wall":
      return Boolean(stored?.door) && updates("ds");
    case "User":
      return entry._id === user._id && updates("hotbar", "flags");
    default:
      return false;
  }
}
