import { reservedRef, reserveOf } from "../../battlefield/reserve.ts";
import { bounded } from "../../data/fields.ts";
import { attempt, explain } from "../../platform/refusal.ts";
import { setting } from "../../platform/settings.ts";
import { notify, SYSTEM_ID, systemPath, t } from "../../platform/text.ts";
import { returnToTable } from "../request.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** One scene's own rules for wreckage (W5), and the vehicles in its reserve. */
class SceneWrecks extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["hull-down", "hd-scene-wrecks"],
    tag: "form",
    position: { width: 440, height: "auto" as const },
    window: { icon: "fa-solid fa-car-burst" },
    actions: { return: SceneWrecks.#return },
    form: { handler: SceneWrecks.#save, submitOnChange: true },
  };

  static override PARTS = { body: { template: systemPath("templates/config/scene-wrecks.hbs") } };

  readonly #scene: Scene;
  readonly #refresh = (scene: Scene): void => void (scene === this.#scene && this.render());

  constructor(scene: Scene, id: string) {
    super({ id });
    this.#scene = scene;
  }

  override get title(): string {
    return t("Wrecks.title", { scene: this.#scene.name });
  }

  protected override async _prepareContext(): Promise<never> {
    const { vehiclesReturn, wreckCover } = this.#scene.flags[SYSTEM_ID] ?? {};
    const worldFate = t(`Wrecks.fate.${setting("vehiclesReturn")}`);
    const fates = [
      { value: "", label: t("Wrecks.fate.world", { fate: worldFate }) },
      ...[false, true].map((value) => ({ value: String(value), label: t(`Wrecks.fate.${value}`) })),
    ];
    return {
      id: this.id,
      fates,
      fate: String(vehiclesReturn ?? ""),
      wreckCover,
      worldCover: setting("wreckCover"),
      reserve: reserveOf(this.#scene).map((entry) => reservedRef(this.#scene, entry)),
    } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("updateScene", this.#refresh);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    Hooks.off("updateScene", this.#refresh);
  }

  static async #save(
    this: SceneWrecks,
    _event: Event,
    _form: HTMLFormElement,
    { object }: { object: object },
  ): Promise<void> {
    const { fate, cover } = object as { fate: string; cover: number | null };
    const flags = {
      vehiclesReturn: fate === "" ? null : fate === "true",
      wreckCover: cover === null ? null : bounded(cover),
    };
    await this.#scene.update({ flags: { [SYSTEM_ID]: flags } });
    await this.render();
  }

  static async #return(_event: Event, button: HTMLElement): Promise<void> {
    await attempt(() => returnToTable(button.dataset.uuid!));
  }
}

export async function openSceneWrecks(): Promise<void> {
  const scene = canvas.scene ?? game.scenes.active;
  if (!scene) return notify("warn", explain({ key: "noScene" }));
  const id = `hull-down-wrecks-${scene.id}`;
  await (foundry.applications.instances.get(id) ?? new SceneWrecks(scene, id)).render({ force: true });
}
