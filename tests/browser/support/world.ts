/** Builders for a test's world. Ids come from names, so a test can name what it built. */
type Data = Record<string, unknown>;

export const id = (name: string) =>
  name
    .replace(/[^a-zA-Z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

export const item = (name: string, type: string, system: Data = {}) => ({ _id: id(name), name, type, system });

export function actor(name: string, type: string, system: Data = {}, { owner, prototypeToken, ...rest }: Data = {}) {
  return {
    ...item(name, type, system),
    ownership: { default: 0, ...(typeof owner === "string" && { [id(owner)]: 3 }) },
    prototypeToken: { name, actorLink: type === "heroicCharacter", ...(prototypeToken as Data) },
    ...rest,
  };
}

export function token(of: { _id: string; name: string; prototypeToken?: Data }, overrides: Data = {}) {
  const name = (overrides.name as string | undefined) ?? of.name;
  return { ...of.prototypeToken, _id: id(name), name, actorId: of._id, ...overrides };
}

export const wall = (c: number[], overrides: Data = {}) => ({ c, ...overrides });

export function region(name: string, [x, y, width, height]: number[], behaviors: Data[] = []) {
  return { _id: id(name), name, shapes: [{ type: "rectangle", x, y, width, height }], behaviors };
}

export const scene = (name: string, overrides: Data = {}) => ({ _id: id(name), name, ...overrides });
