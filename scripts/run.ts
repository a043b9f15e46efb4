import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./project.ts";

/** Runs an installed package's command in the project's root, with no shell. Resolves to whether it succeeded. */
export async function run(
  packageName: string,
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<boolean> {
  const folder = path.join(ROOT, "node_modules", packageName);
  const { bin }: { bin: Record<string, string> } = JSON.parse(
    fs.readFileSync(path.join(folder, "package.json"), "utf8"),
  );
  const child = spawn(process.execPath, [path.join(folder, bin[command] ?? command), ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  const [code] = await once(child, "exit");
  return code === 0;
}
