import { soak } from "../soak/soak.ts";
import { expect, test } from "./support/table.ts";

test("a short soak loses nothing, doubles nothing and leaves no stray wall", async ({ table }) => {
  test.slow();
  const { summary, faults, tally } = await soak(table, { seed: table.generation, attacks: 100, seconds: 200 });
  expect(faults).toEqual([]);
  expect(summary).toMatch(/^\d{3} attacks, 0 lost, 0 doubled, 0 stray walls$/);
  expect(tally.hurt).toBeGreaterThan(40);
  for (const what of ["skirmish", "heroic", "killed"]) expect(tally[what], what).toBeGreaterThan(0);
});
