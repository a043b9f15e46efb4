import type { Arm } from "../../combat/arms.ts";
import { ATTACK } from "../../combat/attack.ts";
import { declare, firedPart, shooterFor, type Declaration, type Shooter } from "../../combat/declare.ts";
import type { Party } from "../../data/ref.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { systemPath, t } from "../../platform/text.ts";
import { previewArm } from "../canvas/preview.ts";
import { SHOT_CHANGES } from "../changes.ts";
import { signed } from "../format.ts";
import { request } from "../request.ts";
import { traitsOf } from "../traits.ts";
import { candidatesFor, Choices, type Preset } from "./choices.ts";
import { targetRow } from "./target-row.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WIDTH = 500;
const SIDEBAR_WIDTH = 370;

const WATCHED = ["targetToken" as const, ...SHOT_CHANGES];

/** Shows each target's range, sight, facing and odds, and fires with one more click. One is open at a time. */
export class AttackDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["hull-down", "hd-attack"],
    tag: "form",
    position: { width: WIDTH, height: "auto" as const },
    window: { icon: "fa-solid fa-crosshairs" },
    form: { handler: AttackDialog.#fire },
  };

  // Only `targets` is drawn again, so typing a modifier keeps the caret and a click on Fire is never lost.
  static override PARTS = {
    targets: { template: systemPath("templates/attack/targets.hbs"), scrollable: [""] },
    controls: { template: systemPath("templates/attack/controls.hbs") },
  };

  static #open: AttackDialog | undefined;

  readonly #party: Party;
  readonly #opened: Shooter;
  readonly #choices: Choices;
  readonly #refresh = foundry.utils.debounce(() => void (this.rendered && this.render({ parts: ["targets"] })), 0);
  #isFiring = false;

  private constructor(shooter: Shooter, preset: Preset) {
    // Beside the sidebar, so that it covers as little as it can of the shot that it describes.
    super({ position: { left: Math.max(0, window.innerWidth - WIDTH - SIDEBAR_WIDTH), top: 60 } });
    this.#opened = shooter;
    this.#choices = new Choices(preset);
    this.#party = shooter.token ?? shooter.actor;
  }

  static async open(shooter: Shooter, preset: Preset = {}): Promise<AttackDialog> {
    const previous = AttackDialog.#open;
    const dialog = (AttackDialog.#open = new AttackDialog(shooter, preset));
    await previous?.close({ animate: false });
    return dialog.render({ force: true });
  }

  override get title(): string {
    return t("Attack.title", { attacker: this.#party.name, weapon: this.#opened.arm.name });
  }

  get #roll(): HTMLButtonElement {
    return this.element.querySelector("button[type=submit]")!;
  }

  #declare(): Declaration {
    return declare(shooterFor(this.#party, this.#opened.arm.id), this.#choices.aims, this.#choices);
  }

  protected override async _prepareContext(): Promise<never> {
    const { arm } = this.#opened;
    const { targets, picked, modifier, calledShot } = this.#choices;
    let declaration: Declaration | undefined;
    let problem = "";
    try {
      declaration = this.#declare();
      ATTACK.check?.(firedPart(declaration), game.user);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
    const lines = declaration?.lines ?? [];
    const isPicking = targets.length === 0 || targets[0]!.uuid === picked;
    const rows = lines.map((line, index) =>
      targetRow(targets[index]!, this.#choices.entry(targets[index]!.uuid), line, !problem),
    );
    return {
      id: this.id,
      arm,
      modifier: modifier || "",
      calledShot,
      traits: [...statsOf(arm), ...traitsOf(arm)],
      isHeroic: arm.ruleset === "heroic",
      splitsShots: arm.ruleset === "skirmish" && lines.length > 1,
      picker: isPicking && { picked, options: candidatesFor(this.#opened), hasToken: Boolean(this.#opened.token) },
      rows,
      canFire: !problem,
      // A reason that a row or the picker gives is not said twice.
      problem: targets.length === 0 || rows.some(({ reason }) => reason === problem) ? "" : problem,
    } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => this.#onEdit(target as HTMLInputElement, true));
    this.element.addEventListener("change", ({ target }) => this.#onEdit(target as HTMLInputElement, false));
    for (const hook of WATCHED) Hooks.on(hook, this.#refresh);
    previewArm(this.#opened.actor, this.#opened.arm.id, "dialog");
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.#roll.disabled = !(context as { canFire: boolean }).canFire;
    if ((options as { isFirstRender: boolean }).isFirstRender) this.#roll.focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const hook of WATCHED) Hooks.off(hook, this.#refresh);
    previewArm(this.#opened.actor, null, "dialog");
    if (AttackDialog.#open === this) AttackDialog.#open = undefined;
  }

  #onEdit(control: HTMLInputElement, isTyping: boolean): void {
    this.#choices.read(control);
    // An Enter can come before the next drawing, and must not be lost to the old value. Firing checks the new one.
    this.#roll.disabled = false;
    // A row is drawn again when its field is left, so as not to take the field away in mid-number.
    if (!isTyping || !control.dataset.target) this.#refresh();
  }

  static async #fire(this: AttackDialog): Promise<void> {
    if (this.#isFiring) return;
    this.#isFiring = true;
    const action = await attempt(() => {
      const fired = firedPart(this.#declare());
      ATTACK.check?.(fired, game.user);
      return fired;
    });
    this.#isFiring = Boolean(action);
    if (!action) return;
    void this.close({ animate: false });
    void request(action);
  }
}

function statsOf(arm: Arm): string[] {
  if (arm.ruleset === "skirmish")
    return [t("Trait.shots", { count: arm.shots }), t("Trait.force", { force: arm.force })];
  const bonus = arm.bonus === 0 ? [] : [t("Trait.bonus", { bonus: signed(arm.bonus) })];
  return [`${t(`Kind.${arm.kind}`)} ${arm.damage}`, ...bonus];
}
