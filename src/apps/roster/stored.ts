import { SYSTEM_ID, systemPath } from "../../platform/text.ts";
import type { StoredActor, StoredWeapon } from "../../roster/namesakes.ts";
import { ACTOR_TYPES, nameKey, rulesetOfType, type RosterActor, type RosterWeapon } from "../../roster/roster.ts";

/** Marks what an import created. A weapon also names its actor, so that it counts as hand-added on any other. */
interface RosterFlag {
  name: string;
  actor?: string;
}

type Source<Data> = Data & { _id: string; flags?: { [SYSTEM_ID]?: { roster?: RosterFlag } } };
type ActorSource = Source<Omit<RosterActor, "items">> & { items: Source<RosterWeapon>[] };

/** The world's actors as they are stored, which is without what Active Effects add. Not copies: only read them. */
export function storedActors(): StoredActor[] {
  const sources = game.actors.map((actor) => actor._source as unknown as ActorSource);
  return sources.filter(({ type }) => ACTOR_TYPES.includes(type)).map(storedActor);
}

export function actorData(actor: RosterActor): Actor.CreateData {
  const items = actor.items.map((weapon) => weaponData(weapon, actor));
  return { ...structuredClone(actor), items, flags: flags({ name: actor.name }) } as Actor.CreateData;
}

/** Foundry runs no `_preCreate` for an item that is created with its actor, so the icon is given here. */
export function weaponData(weapon: RosterWeapon, actor: RosterActor): Item.CreateData {
  const img = systemPath("assets/icons/weapon.svg");
  return { ...structuredClone(weapon), img, flags: flags({ name: weapon.name, actor: actor.name }) } as Item.CreateData;
}

function flags(roster: RosterFlag): object {
  return { [SYSTEM_ID]: { roster } };
}

function storedActor({ _id, name, type, system, prototypeToken = {}, items, flags }: ActorSource): StoredActor {
  const importedAs = flags?.[SYSTEM_ID]?.roster?.name;
  const ownNames = [name, importedAs ?? name].map(nameKey);
  const weapons = items.filter((item) => item.type === `${rulesetOfType(type)}Weapon`);
  return {
    id: _id,
    name,
    type,
    system,
    prototypeToken,
    importedAs,
    items: weapons.map((item) => storedWeapon(item, ownNames)),
  };
}

function storedWeapon({ _id, name, type, system, flags }: Source<RosterWeapon>, ownerNames: string[]): StoredWeapon {
  const flag = flags?.[SYSTEM_ID]?.roster;
  const importedAs = ownerNames.includes(nameKey(flag?.actor ?? "")) ? flag?.name : undefined;
  return { id: _id, name, type, system, importedAs };
}
