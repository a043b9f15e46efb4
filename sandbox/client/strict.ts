import { generation } from "./state.ts";

export function unmodelled(what: string): never {
  throw new Error(`The sandbox does not model ${what}.`);
}

/** For a call that v13 has and v14 deprecates. */
export function deprecatedIn14(what: string): void {
  if (generation >= 14) throw new Error(`${what} is deprecated in Foundry v14.`);
}

/** Wraps a namespace so that reading a name it lacks throws. `absent` names are ones that Foundry may lack too. */
export function strict<T extends object>(name: string, target: T, absent: string[] = []): T {
  const allowed = new Set(["then", "toJSON", ...absent]);
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "string" && !(key in object) && !allowed.has(key)) unmodelled(`${name}.${key}`);
      return Reflect.get(object, key) as unknown;
    },
  });
}

/** Members that only one generation has. */
export const only = <T extends object>(wanted: 13 | 14, members: T): Partial<T> =>
  generation === wanted ? members : {};

/** Copies members onto a singleton, keeping getters as getters. */
export function fill<T extends object>(target: T, members: object): T {
  return Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}
