/** Which modifier keys are down. */
export class KeyboardManager {
  static readonly MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

  #latest: KeyboardEvent | undefined;

  constructor() {
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => (this.#latest = event));
  }

  isModifierActive(modifier: string): boolean {
    if (!Object.values(KeyboardManager.MODIFIER_KEYS).includes(modifier)) throw new Error(`No modifier "${modifier}".`);
    return this.#latest?.getModifierState(modifier) ?? false;
  }
}
