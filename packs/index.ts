import { heroicCast } from "./heroic/cast.ts";
import { rulesJournal } from "./journal.ts";
import { scene } from "./scenes.ts";
import { skirmishForces } from "./skirmish/forces.ts";
import { armoury } from "./weapons.ts";

/** Every compendium's documents, by pack name, as Foundry source data. The build adds `_key` and `_stats`. */
export default function packs(): Record<string, object[]> {
  const { vehicles, units } = skirmishForces();
  const forces = [...vehicles, ...units];
  const cast = heroicCast();
  return {
    "skirmish-forces": forces,
    "skirmish-weapons": armoury("skirmish").all,
    "heroic-cast": cast,
    "heroic-weapons": armoury("heroic").all,
    scenes: [scene("skirmish", forces), scene("heroic", cast)],
    rules: [rulesJournal()],
  };
}
