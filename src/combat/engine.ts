import type { AttackRolled } from "./hooks.ts";
import type { Ledger } from "./ledger.ts";
import { rulesetOf } from "./rulesets.ts";

/** Foundry does not await hooks, so the listener leaves its work here for the announcer to wait on. */
const announced = new WeakMap<AttackRolled, { ledger: Ledger; landing?: Promise<void> }>();

/** The system's own listener to `hullDown.attackRolled`: it sends each hit to its ruleset's damage engine. */
export function registerEngine(): void {
  Hooks.on("hullDown.attackRolled", (attack) => {
    const entry = announced.get(attack);
    // It starts once the other listeners have had their turn to change the hits.
    if (entry) entry.landing ??= Promise.resolve().then(() => land(attack, entry.ledger));
  });
}

/** Fires `hullDown.attackRolled`, and waits for the damage. An attack that is being resumed was announced before. */
export async function announce(attack: AttackRolled, ledger: Ledger): Promise<void> {
  if (ledger.resumed) return land(attack, ledger);
  announced.set(attack, { ledger });
  Hooks.callAll("hullDown.attackRolled", attack);
  await announced.get(attack)?.landing;
}

async function land({ hits }: AttackRolled, ledger: Ledger): Promise<void> {
  for (const hit of hits) await rulesetOf(hit).land(hit, ledger);
}
