import { notify, systemPath, t } from "../../platform/text.ts";
import { reportOf, runSelfCheck, STEPS, summaryOf, type Finding } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Runs the self-check, shows how far it has got, and offers the report. */
class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "hull-down-self-check",
    classes: ["hull-down", "hd-self-check"],
    position: { width: 620, height: "auto" as const, top: 60 },
    window: { title: "HULLDOWN.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    actions: { run: SelfCheckWindow.#run, copy: SelfCheckWindow.#copy },
  };

  static override PARTS = { body: { template: systemPath("templates/config/self-check.hbs") } };

  #findings: Finding[] = [];
  #isRunning = false;

  protected override async _prepareContext(): Promise<never> {
    const findings = this.#findings;
    return {
      isRunning: this.#isRunning,
      done: findings.length,
      steps: STEPS,
      summary: summaryOf(findings),
      hasFailed: findings.some(({ result }) => result === "failed"),
      report: findings.length > 0 && !this.#isRunning ? reportOf(findings) : "",
    } as never;
  }

  static async #run(this: SelfCheckWindow): Promise<void> {
    if (this.#isRunning) return;
    if (game.settings.get("core", "noCanvas")) return notify("warn", t("SelfCheck.needsCanvas"));
    this.#findings = [];
    this.#isRunning = true;
    await this.render();
    await runSelfCheck((finding) => {
      this.#findings.push(finding);
      void this.render();
    });
    this.#isRunning = false;
    await this.render({ force: true });
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#findings));
    notify("info", t("SelfCheck.copied"));
  }
}

let opened: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  opened ??= new SelfCheckWindow();
  await opened.render({ force: true });
}
