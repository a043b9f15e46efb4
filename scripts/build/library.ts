import path from "node:path";
import { DIST, fail, LIBRARY } from "../project.ts";
import { run } from "../run.ts";

/** Emits `hull-down/rules` and `hull-down/roster` with their types. Checking them is `npm run typecheck`'s job. */
export async function buildLibrary(): Promise<void> {
  const args = ["-p", "tsconfig.library.json", "--noCheck", "--outDir", path.join(DIST, LIBRARY)];
  if (!(await run("typescript", "tsc", args))) fail("The rules and roster library did not compile.");
}
