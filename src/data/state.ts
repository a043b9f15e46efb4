/** The values of an actor that play changes, by field. A pool, such as HP, is just its current number. */
export type State = Record<string, number | boolean | string | object>;

function isMap(value: unknown): value is State {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The values in `proposed` that differ from `current`, and what each replaces. Maps are compared key by key. */
export function difference(current: State, proposed: State): { before: State; after: State } {
  const before: State = {};
  const after: State = {};
  for (const [field, old] of Object.entries(current)) {
    const value = proposed[field];
    if (value === undefined) continue;
    if (isMap(old) && isMap(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner.after).length > 0) [before[field], after[field]] = [inner.before, inner.after];
    } else if (JSON.stringify(old) !== JSON.stringify(value)) {
      [before[field], after[field]] = [old, value];
    }
  }
  return foundry.utils.deepClone({ before, after });
}

/** Several partial states as one. Later ones win. */
export function overlay(states: State[]): State {
  return states.reduce((all, state) => foundry.utils.mergeObject(all, foundry.utils.deepClone(state)) as State, {});
}
