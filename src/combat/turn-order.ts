import { modelOf } from "../data/actors/actor-model.ts";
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
  Hooks.on("updateActor", (actor) => {
    if (game.combat?.turns.some((turn) => turn.actor === actor)) void ui.combat?.render();
  });
}

/** A wreck takes no turn, and a piloted vehicle acts on its pilot's. */
function takesTurn({ actor, isDefeated }: Combatant, combat: Combat): boolean {
  if (isDefeated && combat.settings.skipDefeated) return false;
  const vehicle: unknown = actor?.system;
  const pilot = vehicle instanceof HeroicVehicleModel ? vehicle.pilot?.parent : undefined;
  return !modelOf(actor)?.isWreck && !(pilot && combat.turns.some((turn) => turn.actor === pilot));
}

/** Moves a change of turn on, in the direction that it was going, to somebody who takes one. */
function skipIdleTurns(combat: Combat, changes: Combat.UpdateData): void {
  const count = combat.turns.length;
  const round = changes.round ?? combat.round;
  if (typeof changes.turn !== "number" || round < 1 || !combat.turns.some((turn) => takesTurn(turn, combat))) return;
  // Turns are counted from the start of round 1, so that passing the end of a round needs no case of its own.
  const from = (combat.round - 1) * count + (combat.turn ?? 0);
  let to = (round - 1) * count + changes.turn;
  let step = to < from ? -1 : 1;
  while (!takesTurn(combat.turns[to % count]!, combat)) {
    if (to === 0) step = 1;
    to += step;
  }
  if (to !== (round - 1) * count + changes.turn)
    Object.assign(changes, { round: Math.floor(to / count) + 1, turn: to % count });
}
