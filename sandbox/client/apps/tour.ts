import { Collection } from "../documents/collection.ts";
import { game } from "../state.ts";
import { button, h, iconButton } from "../ui/dom.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

interface TourConfig {
  title: string;
  display?: boolean;
  restricted?: boolean;
  steps: Step[];
}

export class Tour {
  key = "";
  stepIndex = -1;
  targetElement: HTMLElement | null = null;
  #card: HTMLElement | undefined;

  constructor(readonly config: TourConfig) {}

  static async fromJSON(path: string): Promise<Tour> {
    return new this((await (await fetch(path)).json()) as TourConfig);
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get steps(): Step[] {
    return this.config.steps;
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get status(): string {
    const reached = Number(localStorage.getItem(`tour.${this.key}`) ?? -1);
    return reached < 0 ? "unstarted" : reached < this.steps.length ? "in-progress" : "completed";
  }

  get canStart(): boolean {
    return true;
  }

  start = (): Promise<void> => this.progress(0);
  next = (): Promise<void> => this.progress(this.stepIndex + 1);
  exit = (): Promise<void> => this.progress(-1);

  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {}

  async progress(index: number): Promise<void> {
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
    if (this.currentStep) await this._postStep();
    this.stepIndex = index;
    if (index >= 0) localStorage.setItem(`tour.${this.key}`, String(index));
    const step = this.currentStep;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? document.querySelector(step.selector) : null;
    if (step.selector && !this.targetElement) console.error(`Tour target "${step.selector}" was not found`);
    this.targetElement?.classList.add("tour-target");
    this.#card = h(
      "aside",
      { class: "tour" },
      h(
        "header",
        { class: "flexrow" },
        h("h4", {}, game.i18n.localize(step.title)),
        iconButton("xmark", "Exit Tour", this.exit),
      ),
      h("p", { html: game.i18n.localize(step.content) }),
      button(index + 1 < this.steps.length ? "Next" : "Finish", this.next),
    );
    document.body.append(this.#card);
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    tour.key = `${namespace}.${id}`;
    this.set(tour.key, tour);
  }
}
