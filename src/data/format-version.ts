import { setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/text.ts";

/**
 * The version of what the system stores in a world. A change to any stored shape raises it, and comes with a migration
 * that the saved worlds in the tests pass through.
 */
const FORMAT_VERSION = 1;

/** Whether a later release has written to this world. This one then leaves it alone, rather than lose what it added. */
export function isWorldTooNew(): boolean {
  return setting("formatVersion") > FORMAT_VERSION;
}

export async function stampFormat(): Promise<void> {
  if (setting("formatVersion") < FORMAT_VERSION) await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
}
