import type { Locator } from "@playwright/test";
import { call, openAttack, update } from "../../tests/browser/support/battle.ts";
import type { Seat } from "../../tests/browser/support/seat.ts";
import type { Size } from "./world.ts";

export interface Stage {
  gm: Seat;
  player: Seat;
  size: Size;
}

/** Only `act` is measured. `run` counts from 0. */
export interface Feature {
  prepare?: (stage: Stage, run: number) => Promise<unknown>;
  act: (stage: Stage, run: number) => Promise<unknown>;
  /** Whether it is one click, and so has to fit in a frame. */
  isClick?: false;
}

/** Clicks without the pointer, since at this zoom a window may cover anything. */
const press = (button: Locator): Promise<void> => button.evaluate((element: HTMLElement) => element.click());

export function closeWindows({ page }: Seat): Promise<unknown> {
  return page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.element?.matches(".hull-down")) await app.close({ animate: false });
  });
}

function target({ page }: Seat, name: string): Promise<void> {
  return page.evaluate(
    (wanted) => canvas.scene.tokens.getName(wanted).object.setTarget(true, { releaseOthers: true }),
    name,
  );
}

export function openSheet({ page }: Seat, name: string, ofWeapon: boolean = false): Promise<void> {
  return page.evaluate(
    async ([wanted, weapon]) => {
      const { actor } = game.scenes.active.tokens.getName(wanted);
      await (weapon ? actor.items.contents[0] : actor).sheet.render({ force: true });
    },
    [name, ofWeapon],
  );
}

const sheet = (name: string, ofWeapon: boolean = false): Feature => ({
  act: ({ gm }) => openSheet(gm, name, ofWeapon),
});

function dialog(attacker: string, weapon: string, at: string): Feature {
  return {
    prepare: async ({ player }) => {
      await target(player, at);
      await openSheet(player, attacker);
    },
    act: async ({ player }) => {
      await press(player.page.getByRole("button", { name: `Attack with ${weapon}` }));
      await player.page.locator(".hd-odds").waitFor();
    },
  };
}

async function newCard(seat: Seat, action: () => Promise<unknown>, shows: string): Promise<void> {
  const last = await seat.cards.last().getAttribute("data-message-id");
  await action();
  await seat.page.locator(`[data-message-id="${last}"] ~ .chat-message ${shows}`).waitFor({ state: "attached" });
}

function roll(attacker: string, weapon: string, at: string, dice: number[]): Feature {
  return {
    prepare: async ({ player }) => {
      await target(player, at);
      await openAttack(player, attacker, weapon);
      await player.forceDice(...dice);
    },
    act: ({ player }) => newCard(player, () => press(player.page.locator(".hd-attack [type=submit]")), ".hd-applied"),
  };
}

const VOLLEY = [2, 3, 1, 6, 4, 5, 6, 2];
const kill = roll("Hunter", "Cannon", "Victim", VOLLEY);
const revive = ({ gm }: Stage): Promise<void> => update(gm, "Victim", { system: { hp: { value: 1 } } }, "actor");

export const isAttack = (feature: string): boolean => feature.startsWith("Attack");

export const FEATURES: Record<string, Feature> = {
  "Open the Skirmish vehicle sheet": sheet("Tank"),
  "Open the Skirmish unit sheet": sheet("Squad"),
  "Open the Skirmish weapon sheet": sheet("Tank", true),
  "Open the Heroic vehicle sheet": sheet("0xCar"),
  "Open the Heroic character sheet": sheet("0xPilot"),
  "Open the Heroic weapon sheet": sheet("Hero", true),
  "Open the attack dialog, Skirmish": dialog("Hunter", "Cannon", "Tank"),
  "Open the attack dialog, Heroic": dialog("Hero", "Ray", "0xCar"),
  "Attack: Roll to result, Skirmish": roll("Hunter", "Cannon", "Tank", VOLLEY),
  "Attack: Roll to result, Heroic": roll("Hero", "Ray", "0xCar", [4, 3, 2, 2]),
  "Attack: macro to result": {
    prepare: ({ player }) => player.forceDice(...VOLLEY),
    act: ({ player }) => call(player, "attack", { attacker: "Hunter", weapon: "Cannon", targets: ["Tank"] }),
  },
  "A kill": {
    prepare: async (stage, run) => {
      await revive(stage);
      await stage.gm.table.settle();
      await kill.prepare?.(stage, run);
    },
    act: kill.act,
  },
  "Undo a kill": {
    prepare: async (stage) => {
      await revive(stage);
      await call(stage.gm, "applyLocks", { target: "Victim", count: 1, criticals: 1, force: 9 });
    },
    act: async ({ gm }) => {
      await press(gm.cards.last().locator("[data-card-action=undo]"));
      await gm.cards.last().locator(".hd-undone").waitFor({ state: "attached" });
    },
  },
  "Select a vehicle, with a target": {
    prepare: async ({ player }) => {
      await target(player, "Tank");
      await player.page.evaluate(() => void canvas.tokens.releaseAll());
    },
    act: ({ player }) => player.page.evaluate(() => void canvas.scene.tokens.getName("Hunter").object.control()),
  },
  "Drag a wreck": { act: ({ gm }, run) => update(gm, "0xTank", { x: 1200, y: 1600 + (run % 2) * 100 }) },
  "Drive a loaded vehicle": { act: ({ gm }, run) => update(gm, "0xCar", { x: 1000 + (run % 2) * 100 }) },
  "A round change": { act: ({ gm }) => gm.page.evaluate(async () => void (await game.combat.nextRound())) },
  "Load the page and the scene": {
    isClick: false,
    act: async ({ gm }) => {
      await gm.reload();
      // A request is resolved only once the tab has been elected and has looked everything over.
      await gm.forceDice(1);
      await call(gm, "applyLocks", { target: "Hunter", count: 1, force: 0 });
    },
  },
  "Import a roster: preview and write": {
    isClick: false,
    prepare: async ({ gm, size }, run) => {
      await press((await gm.sidebar("actors")).locator("[data-action=hullDownImport]"));
      const rows = Array.from({ length: size.rosterRows }, (_, index) => `Import ${index},${run + 1},3,Gun,2`);
      await gm.page.getByLabel("Or paste cells").fill(["Name,Shield,HP,Weapon,Force", ...rows].join("\n"));
    },
    act: async ({ gm }) => {
      await press(gm.page.getByRole("button", { name: "Preview" }));
      await press(gm.page.getByRole("button", { name: /^Import \d/ }));
      await gm.page.getByText("The roster is imported").waitFor({ timeout: 120_000 });
    },
  },
};
