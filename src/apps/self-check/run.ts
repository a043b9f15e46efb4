import { t } from "../../platform/text.ts";
import { CANVAS_CHECKS } from "./canvas-checks.ts";
import { Skipped, withinPatience } from "./check.ts";
import { DOCUMENT_CHECKS } from "./document-checks.ts";
import { PLAY_CHECKS } from "./play-checks.ts";
import { Scratch } from "./scratch.ts";

export interface Finding {
  name: string;
  result: "passed" | "failed" | "skipped";
  detail: string;
}

const CHECKS = { ...DOCUMENT_CHECKS, ...CANVAS_CHECKS, ...PLAY_CHECKS };

/** Setting up and clearing away are reported too. */
export const STEPS = Object.keys(CHECKS).length + 2;

/** Runs every check on a scratch scene, and removes that whatever happens. A failure does not stop the others. */
export async function runSelfCheck(onFinding: (finding: Finding) => void): Promise<void> {
  const scratch = new Scratch();
  const step = async (name: string, work: () => Promise<void>): Promise<boolean> => {
    try {
      await withinPatience(work());
      onFinding({ name, result: "passed", detail: "" });
      return true;
    } catch (error) {
      const detail = error instanceof Error ? error.message : String(error);
      onFinding({ name, result: error instanceof Skipped ? "skipped" : "failed", detail });
      return false;
    }
  };
  if (await step("setUp", () => scratch.build())) {
    for (const [name, check] of Object.entries(CHECKS)) {
      await step(name, async () => {
        await scratch.clear();
        await check(scratch);
      });
    }
  }
  await step("cleanUp", () => scratch.remove());
}

export function summaryOf(findings: Finding[]): string {
  const count = (wanted: Finding["result"]): number => findings.filter(({ result }) => result === wanted).length;
  return t("SelfCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** Plain text to paste into a bug report. It names no user, world or address. */
export function reportOf(findings: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const words = { system: game.system.version, foundry: game.version, modules: modules.join(", ") || "-" };
  const lines = findings.map(({ name, result, detail }) =>
    [`[${t(`SelfCheck.result.${result}`)}]`, t(`SelfCheck.check.${name}`), detail].join(" ").trim(),
  );
  return [
    t("SelfCheck.versions", words),
    navigator.userAgent,
    "",
    ...lines,
    "",
    summaryOf(findings),
    t("SelfCheck.byHand"),
  ].join("\n");
}
