import { DialogV2 } from "../apps/dialog.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import { game } from "../state.ts";
import { button, type Child, h, iconButton } from "./dom.ts";
import { Docked } from "./panel.ts";

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isDefeated, defeated, isOwner } = combatant;
  const classes = `combatant${combat.started && combat.combatant === combatant ? " active" : ""}${isDefeated ? " defeated" : ""}`;
  const roll = isOwner && iconButton("dice-d20", "Roll Initiative", () => combat.rollInitiative([id]));
  return h(
    "li",
    { class: classes, "data-combatant-id": id },
    h("img", { src: img, alt: "" }),
    h("strong", { class: "name" }, name),
    game.user.isGM && iconButton("skull", "Mark Defeated", () => combatant.update({ defeated: !defeated })),
    h("span", { class: "token-initiative" }, initiative === null ? roll : String(initiative)),
  );
}

function controls(combat: Combat): Child {
  if (!game.user.isGM)
    return combat.started && combat.combatant?.isOwner && button("End Turn", () => combat.nextTurn());
  if (!combat.started) return button("Begin Combat", () => combat.startCombat());
  const end = async (): Promise<void> => {
    if (await DialogV2.confirm({ window: { title: "End Encounter?" } })) await combat.delete();
  };
  return [
    iconButton("backward-step", "Previous Round", () => combat.previousRound()),
    iconButton("arrow-left", "Previous Turn", () => combat.previousTurn()),
    button("End Combat", end),
    iconButton("arrow-right", "Next Turn", () => combat.nextTurn()),
    iconButton("forward-step", "Next Round", () => combat.nextRound()),
  ];
}

export class CombatTracker extends Docked {
  body(): Child {
    const { combat } = game;
    if (!combat) return h("p", { class: "hint" }, "No encounter. Right-click a token and choose Toggle Combat State.");
    const title = h("strong", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not Started");
    const shown = combat.turns.filter(({ hidden }) => !hidden || game.user.isGM);
    return [
      h(
        "header",
        { class: "flexrow" },
        title,
        game.user.isGM && iconButton("users", "Roll All", () => combat.rollAll()),
      ),
      h(
        "ol",
        { class: "combat-tracker directory-list" },
        shown.map((combatant) => row(combat, combatant)),
      ),
      h("nav", { class: "combat-controls flexrow" }, controls(combat)),
    ];
  }
}
