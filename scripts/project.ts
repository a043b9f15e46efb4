import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "..");

/** The built system. The `DIST` setting moves it. */
export const DIST = path.resolve(ROOT, process.env.DIST || "dist");

/** The folder of a build that holds `hull-down/rules` and `hull-down/roster`. Foundry has no use for it. */
export const LIBRARY = "lib";

/** Ends a script with a message for its user, and no stack. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
