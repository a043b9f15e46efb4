import { notify, systemPath, t } from "../../platform/text.ts";
import { readRoster, ROSTER_LIMITS, type Roster, type RosterFormat } from "../../roster/index.ts";
import { Namesakes } from "../../roster/namesakes.ts";
import { planImport } from "../../roster/plan.ts";
import type { Ruleset } from "../../rules/index.ts";
import { downloadRoster, downloadTemplate, offers } from "./downloads.ts";
import { ImportRun } from "./import-run.ts";
import { actorCount, leftOutCount, numeral, previewOf } from "./preview.ts";
import { storedActors } from "./stored.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Stage =
  | { name: "choose" }
  | { name: "preview"; source: string; roster: Roster }
  | { name: "write"; run: ImportRun }
  | { name: "done"; run: ImportRun; leftOut: number; error: string };

type Download = { ruleset: Ruleset; format: RosterFormat };

/** Keys that work the window. Foundry would use them to cycle tokens, pause the game and pan. */
const OWN_KEYS = /^(Tab|Space|Arrow)/;

const template = (name: string): string => systemPath(`templates/roster/${name}.hbs`);

/** Takes a roster from a file or from pasted cells, shows what it would change, and writes it. */
class RosterImporter extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "hull-down-roster",
    classes: ["hull-down", "roster-importer"],
    window: { title: "HULLDOWN.Roster.Title", icon: "fa-solid fa-table-list" },
    position: { width: 640 },
    actions: {
      browse: RosterImporter.#onBrowse,
      previewPasted: RosterImporter.#onPreviewPasted,
      back: RosterImporter.#onBack,
      write: RosterImporter.#onWrite,
      stop: RosterImporter.#onStop,
      finish: RosterImporter.#onFinish,
      downloadTemplate: (_event: PointerEvent, { dataset }: HTMLElement): Promise<void> =>
        downloadTemplate((dataset as Download).ruleset, (dataset as Download).format),
      downloadRoster: (_event: PointerEvent, { dataset }: HTMLElement): Promise<void> =>
        downloadRoster((dataset as Download).ruleset, (dataset as Download).format),
    },
  };

  static override PARTS = {
    stage: { template: template("importer"), templates: ["choose", "offers", "preview", "progress"].map(template) },
  };

  #stage: Stage = { name: "choose" };
  /** Kept, so that the GM can go back and correct a cell. */
  #pasted = "";

  protected override async _prepareContext(): Promise<object> {
    const stage = this.#stage;
    if (stage.name === "choose") {
      return { choose: { templates: offers("Template"), exports: offers("Export") } };
    }
    if (stage.name === "preview") {
      const { actors, problems } = stage.roster;
      return { preview: { source: stage.source, ...previewOf(planImport(actors, storedActors()), problems) } };
    }
    const { created, updated, done, total } = stage.run;
    const isOver = stage.name === "done";
    const outcome = isOver ? (done < total ? "Stopped" : "Done") : "Writing";
    const counts = t("Roster.Progress.Counts", { created: numeral(created), updated: numeral(updated) });
    const leftOut = isOver && stage.leftOut > 0 && t("Roster.Progress.LeftOut", { actors: actorCount(stage.leftOut) });
    return {
      progress: {
        leftOut,
        done,
        total,
        isOver,
        outcome,
        heading: t(`Roster.Progress.${outcome}`),
        counts,
        error: isOver && stage.error,
      },
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const isFileDrag = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    element.addEventListener("change", ({ target }) => {
      void this.#previewFile((target as HTMLInputElement).files?.[0]);
    });
    element.addEventListener("keydown", (event) => {
      if (OWN_KEYS.test(event.code)) event.stopPropagation();
    });
    element.addEventListener("dragover", (event) => {
      if (!isFileDrag(event)) return;
      event.preventDefault();
      element.classList.add("dropping");
    });
    element.addEventListener("dragleave", () => element.classList.remove("dropping"));
    element.addEventListener("drop", (event) => {
      if (!isFileDrag(event)) return;
      event.preventDefault();
      element.classList.remove("dropping");
      void this.#previewFile(event.dataTransfer?.files[0]);
    });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    // Set here, because Handlebars would indent every line of it.
    this.element.querySelector("textarea")?.replaceChildren(this.#pasted);
    this.element.querySelector<HTMLElement>("[data-focus]")?.focus();
  }

  async #show(stage: Stage): Promise<void> {
    this.#stage = stage;
    await this.render();
  }

  async #previewFile(file: File | undefined): Promise<void> {
    if (!file || this.#stage.name === "write") return;
    // One byte past the limit is enough for the refusal, so a huge file is never loaded.
    const bytes = await file
      .slice(0, ROSTER_LIMITS.bytes + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) await this.#preview(new Uint8Array(bytes), file.name);
    else notify("error", t("Roster.Unreadable", { name: file.name }));
  }

  async #preview(content: Uint8Array | string, source: string): Promise<void> {
    const namesakes = new Namesakes(storedActors());
    const roster = await readRoster(content, source, { knownTypes: (name) => namesakes.typesOf(name) });
    await this.#show({ name: "preview", source, roster });
  }

  #showProgress({ done, total }: ImportRun): void {
    if (!this.rendered) return;
    this.element.querySelector("progress")?.setAttribute("value", String(done));
    const text = t("Roster.Progress.SoFar", { done: numeral(done), total: numeral(total) });
    this.element.querySelector(".roster-counted")?.replaceChildren(text);
  }

  static #onBrowse(this: RosterImporter): void {
    this.element.querySelector("input")?.click();
  }

  static async #onPreviewPasted(this: RosterImporter): Promise<void> {
    this.#pasted = this.element.querySelector("textarea")?.value ?? "";
    await this.#preview(this.#pasted, t("Roster.Pasted"));
  }

  static async #onBack(this: RosterImporter): Promise<void> {
    await this.#show({ name: "choose" });
  }

  static async #onWrite(this: RosterImporter): Promise<void> {
    if (this.#stage.name !== "preview") return;
    // Planned afresh, since the world may have changed while the preview was open.
    const { actors, problems } = this.#stage.roster;
    const steps = planImport(actors, storedActors());
    const run = new ImportRun(steps);
    await this.#show({ name: "write", run });
    this.#showProgress(run);
    const error = await run
      .write(() => this.#showProgress(run))
      .then(
        () => "",
        ({ message }: Error) => message,
      );
    this.#pasted = run.done < run.total ? this.#pasted : "";
    await this.#show({ name: "done", run, leftOut: leftOutCount(steps, problems), error });
    if (!this.rendered) notify(error ? "error" : "info", error || t("Roster.Progress.Done"));
  }

  static #onStop(this: RosterImporter): void {
    if (this.#stage.name === "write") this.#stage.run.stop();
  }

  static async #onFinish(this: RosterImporter): Promise<void> {
    await this.close();
  }

  /** An import goes on when its window is closed, and the window shows its progress when opened again. */
  async open(): Promise<void> {
    if (!this.rendered && this.#stage.name !== "write") this.#stage = { name: "choose" };
    await this.render({ force: true });
  }
}

let importer: RosterImporter | undefined;

export async function openImporter(): Promise<void> {
  await (importer ??= new RosterImporter()).open();
}
