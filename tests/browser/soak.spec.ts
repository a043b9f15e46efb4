import { endStateFaults } from "../soak/end-state.ts";
import { soak } from "../soak/soak.ts";
import { expect, test } from "./support/table.ts";

test("a short soak loses nothing, doubles nothing and leaves no stray wall", async ({ table }) => {
  test.slow();
  const { summary, faults, replay } = await soak(table, { seed: table.generation, attacks: 100, seconds: 200 });
  expect(faults).toEqual([]);
  expect(summary).toMatch(/^\d{3} attacks, 0 lost, 0 doubled, 0 stray walls$/);
  expect(replay.tally.hurt).toBeGreaterThan(40);
  for (const what of ["skirmish", "heroic", "killed"]) expect(replay.tally[what], what).toBeGreaterThan(0);

  // The check itself must notice a wall too many, and a point of damage too many or too few.
  const spoilt = table.dump();
  const [red, blue] = ["Red ace", "Blue ace"].map((name) => spoilt.actors.find((actor) => actor.name === name));
  spoilt.scenes[0].walls.push({ c: [1, 2, 3, 4] });
  red.system.hp.value--;
  blue.system.hp.value++;
  const kinds = endStateFaults(replay, spoilt).map(({ kind }) => kind);
  expect(kinds.sort((a, b) => a.localeCompare(b))).toEqual(["doubled", "lost", "stray"]);
});
