// No round passes in the soak, so whatever a hit leaves for the next round is recorded and never falls due.
import { heroic, inRange } from "../../src/rules/index.ts";
import { type Board, isWreck, type Piece, refuse } from "./pieces.ts";

const net = ([own, opposing]: number[]) => own - opposing;
const canAct = ({ values }: Piece) => values.pool > 0 && !values.stunned && !values.lostTurn;
const pilotOf = (board: Board, { values }: Piece) => board.at(values.occupants.pilot);
const hasDriver = (board: Board, vehicle: Piece) => !pilotOf(board, vehicle) || canAct(pilotOf(board, vehicle));

function vehicleOf({ stats: { handling, speed, armor }, values: { pool, speedLoss, armorLoss } }: Piece) {
  return { handling, speed, armor, structure: pool, speedLoss, armorLoss };
}

function characterOf({ stats: { strength, resistance }, values }: Piece) {
  return { stamina: values.pool, strength, resistance };
}

function controlsOf(board: Board, vehicle: Piece) {
  const pilot = pilotOf(board, vehicle);
  const { handling, crewLevel } = vehicle.stats;
  const functional = vehicle.values.pool > 0;
  return {
    handling,
    crewLevel,
    functional,
    pilot: pilot ? { ...pilot.stats, conscious: pilot.values.pool > 0 } : null,
  };
}

function berths(board: Board, vehicle: Piece) {
  return vehicle.stats.seats.flatMap(({ id, exposure }) => {
    const rider = board.at(vehicle.values.occupants[id]);
    const armor = heroic.seatArmor(exposure, heroic.currentArmor(vehicleOf(vehicle)));
    return rider ? [{ vehicle, seat: id, rider, armor }] : [];
  });
}

export function heroicAttack(board: Board, attacker: Piece, { weapon, targets: [aim], modifier }, dice: number[][]) {
  const isVehicle = attacker.type === "heroicVehicle";
  const isCharge = weapon.id === "charge";
  if (!isVehicle && !canAct(attacker)) refuse(attacker.values.pool === 0 ? "unconscious" : "dazed");
  if (isVehicle && attacker.values.pool === 0) refuse(isWreck(attacker) ? "wreckAttacker" : "nonfunctional");
  if (isVehicle && !hasDriver(board, attacker)) refuse(isCharge ? "noDriver" : "noGunner");
  const target = board.at(aim.ref.uuid);
  if (!target || isWreck(target)) return;

  let blow = attacker.weapons[weapon.id];
  let level = (isVehicle ? pilotOf(board, attacker) : attacker)?.stats.coordination ?? attacker.stats.crewLevel;
  if (isCharge) {
    blow = { damage: heroic.currentSpeed(vehicleOf(attacker)), kind: "bashing", bonus: 0 };
    level = heroic.handlingLevel(controlsOf(board, attacker));
    if (!aim.overrides.fireAnyway && !inRange(aim.sighting.distance, blow.damage)) refuse("outOfRange");
  }
  const attack = { ...blow, level: level + blow.bonus + modifier - aim.sighting.cover };
  const rolls = { attack: net(dice[0]), effect: net(dice[1]) };
  const strike = target.type === "heroicVehicle" ? strikeVehicle : strikeCharacter;
  const { hit, armor } = strike(board, target, attack, rolls);
  if (isCharge && hit) collide(board, attacker, armor, dice[2]);
}

function strikeVehicle(board: Board, target: Piece, attack, rolls) {
  const defence = heroic.vehicleDefence(controlsOf(board, target)).value;
  const result = heroic.attackVehicle(vehicleOf(target), { ...attack, defence }, rolls);
  const { structure: pool, speedLoss, armorLoss } = result.vehicle;
  const values = Object.assign(target.values, { pool, speedLoss, armorLoss });
  const effect = result.effectResult;
  if (pool === 0) values.corrections = [];
  else if (effect?.handlingPenalty) {
    values.shaken = true;
    if (effect.driver !== "free") values.corrections.push({ kind: effect.driver, difficulty: effect.level });
  }
  return result;
}

function strikeCharacter(board: Board, target: Piece, attack, rolls) {
  const vehicles = board.pieces.filter(({ type }) => type === "heroicVehicle");
  const berth = vehicles.flatMap((vehicle) => berths(board, vehicle)).find(({ rider }) => rider === target);
  const shelter = berth ? heroic.vehicleDefence(controlsOf(board, berth.vehicle)).value : 0;
  const defence = Math.max(target.stats[heroic.abilityFor(attack.kind)], shelter);
  const met = { ...attack, defence, passenger: Boolean(berth), armor: berth?.armor ?? 0 };
  const result = heroic.attackCharacter(characterOf(target), met, rolls);
  const { prone, dying, stunned, losesTurn: lostTurn, thrown } = result.effectResult ?? {};
  target.values.pool = result.character.stamina;
  for (const [mark, isSet] of Object.entries({ prone, dying, stunned, lostTurn })) target.values[mark] ||= !!isSet;
  if (thrown && berth) berth.vehicle.values.occupants[berth.seat] = "";
  return result;
}

function collide(board: Board, vehicle: Piece, material: number, dice: number[]) {
  const result = heroic.crash(vehicleOf(vehicle), { material, roll: net(dice) });
  for (const { rider, armor } of berths(board, vehicle)) {
    rider.values.pool = heroic.hurt(characterOf(rider), result.damage, armor).character.stamina;
  }
  vehicle.values.pool = result.vehicle.structure;
  const occupants = { pilot: "", passenger: "" };
  if (result.destroyed)
    Object.assign(vehicle.values, { wrecked: true, corrections: [], outOfControl: false, occupants });
}

export function crash(board: Board, vehicle: Piece, { into }, [dice]: number[][]) {
  if (!vehicle.values.outOfControl) refuse("noCrashDue");
  vehicle.values.outOfControl = false;
  collide(board, vehicle, into.material, dice);
}

/** The system asks for these itself, for a Handling Test that is due at once. */
export function correct(board: Board, vehicle: Piece, { answer }, [dice]: number[][]) {
  if (isWreck(vehicle)) refuse("alreadyWreck");
  const { values } = vehicle;
  const owed = values.corrections.find(({ kind }) => kind === "testNow") ?? refuse("nothingOwed");
  if (answer === "test" && !hasDriver(board, vehicle)) refuse("noDriver");
  const level = heroic.handlingLevel(controlsOf(board, vehicle));
  values.corrections = values.corrections.filter((each) => each !== owed);
  values.outOfControl ||=
    !dice || heroic.test({ level, against: owed.difficulty, roll: net(dice) }).degree === "failure";
}

export function board(_board: Board, vehicle: Piece, { seat, character }) {
  if (isWreck(vehicle)) refuse("boardWreck");
  if (vehicle.values.occupants[seat]) refuse("seatTaken");
  vehicle.values.occupants[seat] = character.uuid;
}
