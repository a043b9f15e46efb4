/** Prints the Skirmish matchup tables: `npx tsx bench/balance.ts`. */
import { skirmishForces, type Unit } from "../packs/skirmish/forces.ts";
import { killChance } from "../packs/skirmish/matchups.ts";
import type { Facing } from "../src/rules/index.ts";

const VOLLEYS = 3;
const { vehicles, units } = skirmishForces();

function printTable(title: string, targets: Unit[], facing: Facing): void {
  const rows = [...vehicles, ...units].map((attacker) => {
    const cells = targets.map((target) => [
      target.name.split(" ")[0],
      Math.round(100 * killChance(attacker, target, facing, VOLLEYS)),
    ]);
    return [attacker.name, Object.fromEntries(cells)];
  });
  console.log(`\n${title}: % chance that the row destroys the column in ${VOLLEYS} volleys`);
  console.table(Object.fromEntries(rows));
}

printTable("From the front", vehicles, "front");
printTable("From the side", vehicles, "right");
printTable("From the rear", vehicles, "rear");
printTable("Against units", units, "front");
