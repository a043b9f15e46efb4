import { skirmish } from "../../src/rules/index.ts";
import { type Board, isWreck, type Piece, refuse } from "./pieces.ts";

function vehicleOf({ stats, values: { pool, shieldLoss, conditions } }: Piece) {
  const systems = stats.systems.map(({ id, minor, major }) => [id, { condition: conditions[id], minor, major }]);
  const { shield, resolve, facings } = stats;
  return { shield, resolve, facings, hp: pool, shieldLoss, systems: Object.fromEntries(systems) };
}

export function skirmishAttack(board: Board, attacker: Piece, { weapon, targets, modifier }, dice: number[][]) {
  const isVehicle = attacker.type === "skirmishVehicle";
  if (attacker.values.pool === 0) refuse(isVehicle ? "wreckAttacker" : "defeated");
  const aim = attacker.stats.aim - (isVehicle ? skirmish.penalties(vehicleOf(attacker)).aim : 0);

  for (const [index, { ref, sighting }] of targets.entries()) {
    const target = board.at(ref.uuid);
    if (!target || isWreck(target)) continue;
    const needed = skirmish.lockNumber({ aim, modifier, cover: sighting.cover });
    const hit = { ...attacker.weapons[weapon.id], facing: sighting.facing };
    const locks = dice[2 * index].flatMap((roll, shot) => {
      const lock = skirmish.targetLock(roll, needed);
      return lock === "miss" ? [] : [{ ...hit, critical: lock === "critical", roll: dice[2 * index + 1][shot] }];
    });
    if (target.type === "skirmishUnit") {
      const { pool: hp, sustainedPool } = target.values;
      const { unit } = skirmish.woundUnit({ resolve: target.stats.resolve, hp, sustainedPool }, locks);
      target.values = { pool: unit.hp, sustainedPool: unit.sustainedPool };
    } else {
      const { hp, shieldLoss, systems } = skirmish.resolveLocks(vehicleOf(target), locks).vehicle;
      const conditions = Object.entries(systems).map(([id, { condition }]) => [id, condition]);
      target.values = { pool: hp, shieldLoss, conditions: Object.fromEntries(conditions) };
    }
  }
}
