import { modelOf, WAS_DOWN } from "../data/actors/actor-model.ts";
import { HeroicVehicleModel } from "../data/actors/heroic-vehicle.ts";

/** B11 and W6 on Foundry's own tracker. Nothing is stored, so Undo and repair restore the turn order by themselves. */
export function registerTurnOrder(): void {
  CONFIG.Combat.initiative = { formula: "1d6 + @initiative", decimals: 0 };
  CONFIG.Combatant.documentClass = class HullDownCombatant extends CONFIG.Combatant.documentClass {
    override get isDefeated(): boolean {
      const model = modelOf(this.actor);
      return super.isDefeated || (model?.ruleset === "skirmish" ? model.isDown : (model?.isWreck ?? false));
    }
  } as typeof CONFIG.Combatant.documentClass;
  Hooks.on("preUpdateCombat", skipIdleTurns);
  Hooks.on("updateActor", (actor, _changes, options) => {
    const mayHaveChanged = WAS_DOWN in options || modelOf(actor)?.isDown;
    if (mayHaveChanged && game.combat?.turns.some((turn) => turn.actor === actor)) void ui.combat?.render();
  });
}

/** A wreck takes no turn, and a piloted vehicle acts on its pilot's. */
function takesTurn({ actor }: Combatant, combat: Combat): boolean {
  const vehicle: unknown = actor?.system;
  const pilot = vehicle instanceof HeroicVehicleModel ? vehicle.pilot?.parent : undefined;
  return !modelOf(actor)?.isWreck && !(pilot && combat.turns.some((turn) => turn.actor === pilot));
}

/** Moves a change of turn on, in the direction that it was going, to somebody who takes one. */
function skipIdleTurns(combat: Combat, changes: Combat.UpdateData): void {
  // Foundry passes over the defeated only when going forwards, so that a GM can step back to one.
  const isNext = (turn: Combatant): boolean =>
    takesTurn(turn, combat) && !(turn.isDefeated && combat.settings.skipDefeated);
  const count = combat.turns.length;
  const round = changes.round ?? combat.round;
  if (typeof changes.turn !== "number" || round < 1 || !combat.turns.some(isNext)) return;
  // Turns are counted from the start of round 1, so that passing the end of a round needs no case of its own.
  const from = (combat.round - 1) * count + (combat.turn ?? 0);
  const turnAt = (place: number): Combatant => combat.turns[place % count]!;
  let to = (round - 1) * count + changes.turn;
  if (takesTurn(turnAt(to), combat)) return;
  if (to < from) while (to > 0 && !takesTurn(turnAt(to), combat)) to--;
  if (!takesTurn(turnAt(to), combat)) while (!isNext(turnAt(to))) to++;
  Object.assign(changes, { round: Math.floor(to / count) + 1, turn: to % count });
}
