import type { Ruleset } from "../rules/index.ts";
import { readRoster } from "./read.ts";
import { writeRoster, type RosterFormat } from "./write.ts";

const EXAMPLES: Record<Ruleset, string> = {
  skirmish: `Name,Shield,Resolve,HP,Aim,Move,Width,Length,Notes,Weapon,Range,Shots,Force,Arc,Traits
Example Tank,6,3,5,3,7,2,4,A row with a name starts an actor.,Main gun,30,1,4,Turret,D8
,,,,,,,,,Pintle gun,16,3,1,Front/Left/Right,Sustained 2
Example Squad,,2,6,3,4.5,1,1,With no Shield it is a unit.,Rifles,20,5,1,,Grievous`,
  heroic: `Name,Handling,Speed,Structure,Armor,Crew,Seats,Prowess,Coordination,Strength,Willpower,Resistance,Drive,Width,Length,Notes,Weapon,Damage,Kind,Bonus,Range,Arc,Traits
Example Truck,4,4,8,4,3,"Pilot, Exposed gunner, 2 passengers",,,,,,,2,4,A row with a name starts an actor.,Roof gun,6,Shooting,1,25,Turret,
,,,,,,,,,,,,,,,,Spiked ram,5,Slashing,0,1,Front,Bleeding
Example Driver,,,,,,,4,5,3,4,1,2,1,1,With these stats it is a character.,Shock baton,3,Bashing,0,1,,Draining`,
};

/** A roster to start from, with an example of each kind of row. */
export async function rosterTemplate(ruleset: Ruleset, format: RosterFormat): Promise<Uint8Array<ArrayBuffer>> {
  const { actors } = await readRoster(EXAMPLES[ruleset], "template.csv");
  return writeRoster(actors, format);
}
