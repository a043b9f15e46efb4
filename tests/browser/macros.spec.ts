import { readFileSync } from "node:fs";
import { battle, call, update } from "./support/battle.ts";
import { car, hero } from "./support/street.ts";
import { expect, test } from "./support/table.ts";
import { scene, token } from "./support/world.ts";

const page = readFileSync("docs/macros.md", "utf8");
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test("each example in the manual returns what its last comment says", async ({ table }) => {
  expect(examples.length).toBeGreaterThan(7);
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  for (const code of examples) {
    const returned = await gm.page.evaluate(async (command) => {
      const { on } = Hooks;
      const listeners = [];
      Hooks.on = (hook, listener) => (listeners.push([hook, listener]), on.call(Hooks, hook, listener));
      const value = await new Macro({ name: "Example", type: "script", command }).execute();
      Hooks.on = on;
      for (const [hook, listener] of listeners) Hooks.off(hook, listener);
      return value;
    }, code);
    expect(returned, code).toEqual(JSON.parse(/\/\/ (.*)\n$/.exec(code)[1]));
    await call(gm, "repair", { target: "Tank" });
    await table.settle();
  }
});

test("the API names what is wrong with a call, and writes nothing", async ({ table }) => {
  await table.open(battle());
  const gm = await table.join("gm");
  const locks = { target: "Tank", count: 1, force: 1 };
  const calls = [
    ["attack", { attacker: "Nobody", weapon: "Cannon" }, "There is no actor or token undefined in this world."],
    ["attack", { attacker: "Hunter", weapon: "Sling", targets: ["Tank"] }, "The attacker has no such weapon."],
    ["attack", { attacker: "Hunter", weapon: "Cannon", targets: [] }, "Choose a target."],
    ["attack", { attacker: "Hunter", weapon: "Cannon", targets: ["Hunter"] }, "An attacker cannot target itself."],
    [
      "attack",
      { attacker: "Hunter", weapon: "Cannon", targets: ["Tank"] },
      "Line of Sight can be tested only on the scene that you are viewing.",
    ],
    [
      "attack",
      { attacker: "Hunter", weapon: "Cannon", targets: Array(51).fill("Tank") },
      "Too many targets: this attack can have 50 at most.",
    ],
    ["applyLocks", { ...locks, count: 101 }, "Locks must be a whole number from 1 to 100."],
    ["applyLocks", { ...locks, criticals: 2 }, "Criticals must be a whole number from 0 to 1."],
    ["applyLocks", { ...locks, force: "3" }, "Force must be a whole number from 0 to 1000."],
    ["applyLocks", { ...locks, die: 101 }, "Damage die must be a whole number from 2 to 100."],
    ["applyLocks", { ...locks, facing: "top" }, "The facing must be front, right, rear or left."],
    ["repair", { target: "Tank" }, "There is nothing to repair there."],
    ["repair", { target: "Tank", system: "galley" }, "This vehicle has no such system."],
  ] as const;
  for (const [method, options, error] of calls) expect(await call(gm, method, options)).toEqual({ error });
  await expect(gm.cards).toHaveCount(0);
});

/** Opens the dialog with the options of a call. Tokens are named by name. */
async function openWith(seat, options) {
  await seat.page.evaluate(({ attacker, targets, ...rest }) => {
    const named = (name) => canvas.scene.tokens.getName(name);
    const aims = targets.map((aim) => ({ ...aim, target: named(aim.target) }));
    return game.system.api.attack({ attacker: named(attacker), targets: aims, dialog: true, ...rest });
  }, options);
  return seat.page.locator(".hd-attack");
}

test("a dialog that a macro opens has its targets, shots, modifier and overrides, and fires them", async ({
  table,
}) => {
  await table.open(battle());
  const gm = await table.join("gm", { canvas: true });
  await gm.target("Tank");
  const targets = [
    { target: "Truck", shots: 3, overrides: { facing: "rear", cover: 1 } },
    { target: "Tank", shots: 1 },
  ];
  const dialog = await openWith(gm, { attacker: "Hunter", weapon: "Gatling", targets, modifier: -1 });
  const truck = dialog.getByRole("region", { name: "Truck" });
  await expect(truck.getByLabel("Shots")).toHaveValue("3");
  await expect(truck).toContainText("Locks on 2");
  await expect(dialog.getByLabel("Modifier", { exact: true })).toHaveValue("-1");
  await dialog.getByRole("button", { name: "Roll" }).click();
  await table.settle();
  expect(table.dump().messages[0].system.action).toMatchObject({
    modifier: -1,
    targets: targets.map(({ target, ...rest }) => ({ ref: { name: target }, ...rest })),
  });
});

test("such a dialog has a Called Shot ticked, and drops a target that the GM hides", async ({ table }) => {
  const [sniper, van] = [hero("Sniper", {}, { owner: "player" }), car("Van")];
  const tokens = [token(sniper, { x: 1400, y: 1400 }), token(van, { x: 1400, y: 700 })];
  await table.open({ actors: [sniper, van], scenes: [scene("Street", { tokens })] });
  const gm = await table.join("gm");
  const player = await table.join("player", { canvas: true });
  const options = { attacker: "Sniper", weapon: "Gun", targets: [{ target: "Van" }], calledShot: true };
  const dialog = await openWith(player, options);
  await expect(dialog.getByLabel("Called Shot")).toBeChecked();
  await expect(dialog.getByRole("region", { name: "Van" })).toBeVisible();
  await update(gm, "Van", { hidden: true });
  await expect(dialog).not.toContainText("Van");
});
