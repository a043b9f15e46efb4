/** The names of the hooks that fire when a document of one of these types is created, updated or deleted. */
export function changeHooks(...documents: string[]): "updateToken"[] {
  return documents.flatMap((name) =>
    ["create", "update", "delete"].map((change) => `${change}${name}` as "updateToken"),
  );
}

/** Those after which a shot has to be measured again. */
export const SHOT_CHANGES = changeHooks(
  "Token",
  "Actor",
  "Item",
  "ActiveEffect",
  "Wall",
  "Region",
  "RegionBehavior",
  "Scene",
  "Combat",
);
