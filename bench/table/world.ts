import { actor, item, scene, token, wall } from "../../tests/browser/support/world.ts";

export interface Size {
  name: string;
  vehicles: number;
  wrecks: number;
  walls: number;
  cards: number;
  rosterRows: number;
}

export const SIZES: Size[] = [
  { name: "Small", vehicles: 20, wrecks: 2, walls: 100, cards: 20, rosterRows: 20 },
  { name: "Large", vehicles: 200, wrecks: 50, walls: 2000, cards: 2000, rosterRows: 500 },
];

const hull = (width: number, height: number): object => ({ prototypeToken: { width, height } });
const cannon = item("Cannon", "skirmishWeapon", { shots: 4, force: 4, range: 40 });
const ray = item("Ray", "heroicWeapon", { damage: 5, range: 40 });
const tough = { value: 1000, max: 1000 };

/**
 * A duel in the top left corner, where the benchmark acts, and everything else spread over the rest of the scene.
 * A third of the vehicles are Heroic, and each of those carries a pilot. Everybody is in one combat.
 */
export function battlefield({ vehicles, wrecks, walls }: Size): Record<string, object[]> {
  const hunter = actor("Hunter", "skirmishVehicle", { aim: 5 }, { owner: "player", items: [cannon], ...hull(2, 3) });
  const tank = actor("Tank", "skirmishVehicle", { shield: 4, hp: tough }, { items: [cannon], ...hull(2, 3) });
  const squad = actor("Squad", "skirmishUnit");
  const hero = actor("Hero", "heroicCharacter", { coordination: 9 }, { owner: "player", items: [ray] });
  const car = actor("Car", "heroicVehicle", { structure: tough }, { items: [ray], ...hull(1, 2) });
  const pilots = Array.from({ length: Math.floor(vehicles / 3) }, (_, index) =>
    actor(`${index}xPilot`, "heroicCharacter"),
  );
  const holding = (system: object): object => ({ delta: { system } });
  const spot = (index: number): object => ({ x: 1600 + (index % 20) * 400, y: 200 + Math.floor(index / 20) * 450 });

  const tokens = [
    token(hunter, { x: 200, y: 1200, rotation: 180 }),
    token(tank, { x: 200, y: 400 }),
    token(tank, { name: "Victim", x: 500, y: 400, ...holding({ hp: { value: 1 } }) }),
    token(hero, { x: 900, y: 1200 }),
    token(squad, { x: 100, y: 100 }),
    ...pilots.flatMap((pilot, index) => [
      token(car, {
        name: `${index}xCar`,
        ...(index ? spot(index) : { x: 900, y: 400 }),
        ...holding({ occupants: { pilot: `Actor.${pilot._id}` } }),
      }),
      token(pilot, spot(index)),
    ]),
    ...Array.from({ length: vehicles - pilots.length - 3 + wrecks }, (_, index) =>
      token(tank, {
        name: `${index}xTank`,
        ...spot(pilots.length + index),
        ...(index < wrecks && holding({ hp: { value: 0 } })),
      }),
    ),
  ];
  const fences = Array.from({ length: walls }, (_, index) => {
    const [x, y] = [1550 + (index % 100) * 80, 150 + Math.floor(index / 100) * 300];
    return wall([x, y, x + 60, y]);
  });
  const field = scene("Field", { width: 10_000, height: 6500, tokenVision: false, tokens, walls: fences });
  const combatants = tokens.map(({ _id, actorId }, index) => ({
    tokenId: _id,
    actorId,
    sceneId: field._id,
    initiative: -index,
  }));
  return {
    actors: [hunter, tank, squad, hero, car, ...pilots],
    scenes: [field],
    combats: [{ scene: field._id, active: true, round: 1, turn: 0, combatants }],
  };
}
