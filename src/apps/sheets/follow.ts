// Foundry renders a sheet when its own document changes. A sheet also shows the round, its token, and who is aboard.

interface Follower {
  document: Actor | Item;
  render(): Promise<unknown>;
  /** Whether the sheet shows anything of this actor or of its token. */
  shows(actor: Actor): boolean;
}

const TOKEN_FIELDS_SHOWN = ["name", "hidden", "width", "height", "texture", "actorLink"];
const SETTLE_MS = 30;

/** Renders a sheet when something else that it shows changes. Returns the function that stops this. */
export function follow(sheet: Follower): () => void {
  const refresh = foundry.utils.debounce(() => void sheet.render(), SETTLE_MS);
  const onActor = (actor: unknown): void => {
    if (actor instanceof Actor && actor !== sheet.document && sheet.shows(actor)) refresh();
  };
  const onOwned = ({ parent }: Item | ActiveEffect): void => onActor(parent);
  const onToken = (token: TokenDocument, changes: object): void => {
    if (TOKEN_FIELDS_SHOWN.some((field) => field in changes) && token.actor && sheet.shows(token.actor)) refresh();
  };
  const listeners = { Combat: refresh, Combatant: refresh, Actor: onActor, Item: onOwned, ActiveEffect: onOwned };
  const hooks: [string, unknown][] = [
    ...Object.entries(listeners).flatMap(([type, listener]) =>
      ["create", "update", "delete"].map((change): [string, unknown] => [change + type, listener]),
    ),
    ["updateToken", onToken],
    ["createToken", refresh],
    ["deleteToken", refresh],
  ];
  for (const [hook, listener] of hooks) Hooks.on(hook as never, listener as never);
  return () => {
    for (const [hook, listener] of hooks) Hooks.off(hook as never, listener as never);
  };
}
