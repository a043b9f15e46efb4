import { type Data, seededRandom } from "../shared/data.ts";
import { unmodelled } from "./strict.ts";
import { escapeHTML, getProperty } from "./utils.ts";

/** Tests put faces in `forced`; they come up first, in order. */
export const dice = {
  forced: [] as number[],
  random: Math.random,
  seed(seed: number): void {
    dice.random = seededRandom(seed);
  },
};

interface Term {
  sign: number;
  number: number;
  /** Absent from a plain number. */
  faces?: number;
  flavor: string;
  results: { result: number; active: boolean }[];
}

const TERM = /^([+-]*)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?/;
const valueOf = ({ faces, number, results }: Term): number =>
  faces ? results.reduce((sum, { result }) => sum + result, 0) : number;

function parse(formula: string): Term[] {
  const terms: Term[] = [];
  for (let rest = formula.replace(/\s+(?![^[]*\])/g, ""); rest;) {
    const [text, signs = "", count, faces, constant, flavor = ""] = TERM.exec(rest) ?? [];
    if (!text || (terms.length && !signs)) unmodelled(`the roll formula "${formula}"`);
    const number = Number(constant ?? (count || 1));
    if (faces && number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 results");
    const sign = (-1) ** (signs.split("-").length - 1);
    terms.push({ sign, number, ...(faces && { faces: Number(faces) }), flavor, results: [] });
    rest = rest.slice(text.length);
  }
  return terms;
}

/** Sums of `NdM` dice, numbers and `@data`. */
export class Roll {
  readonly formula: string;
  #terms: Term[];
  #evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.formula = formula.replace(/@([\w.-]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    this.#terms = parse(this.formula);
  }

  static create = (formula: string, data?: Data, options?: Data): Roll => new Roll(formula, data, options);
  static fromJSON = (json: string): Roll => Roll.fromData(JSON.parse(json) as Data);

  static fromData({ formula, options, terms, evaluated }: Data): Roll {
    const roll = new Roll(formula as string, {}, options as Data);
    roll.#terms = terms as Term[];
    roll.#evaluated = Boolean(evaluated);
    return roll;
  }

  get dice(): (Term & { total: number; values: number[] })[] {
    return this.#terms
      .filter(({ faces }) => faces)
      .map((term) => ({ ...term, total: valueOf(term), values: term.results.map(({ result }) => result) }));
  }

  get total(): number | undefined {
    return this.#evaluated ? this.#terms.reduce((sum, term) => sum + term.sign * valueOf(term), 0) : undefined;
  }

  async evaluate(): Promise<this> {
    if (this.#evaluated) throw new Error("This Roll has already been evaluated and is now immutable");
    for (const { faces = 0, number, results } of this.#terms) {
      while (faces && results.length < number) {
        const result = dice.forced.shift() ?? 1 + Math.floor(dice.random() * faces);
        if (result > faces) throw new Error(`A forced ${result} cannot come up on a D${faces}.`);
        results.push({ result, active: true });
      }
    }
    this.#evaluated = true;
    return this;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  toJSON(): Data {
    const { formula, options, total } = this;
    return { class: "Roll", formula, options, total, terms: this.#terms, evaluated: this.#evaluated };
  }
}
