import { fullHealthOf } from "./monsters.js";
import { tileKey } from "./road.js";
import type { State } from "./state.js";
import { groundAt, plantAt } from "./terrain.js";

function ensure(holds: boolean, rule: string): void {
  if (!holds) throw new Error(`it is not true that ${rule}`);
}

const areDistinct = (keys: readonly number[]): boolean => new Set(keys).size === keys.length;

/** Throws if no game could have come to this state. */
export function checkState(state: State): void {
  const { gold, lives, monsters, towers, shots, felled, nextId, world } = state;
  ensure(gold >= 0 && lives >= 0, "gold and lives are not negative");
  ensure(lives <= world.level.life, "no life is gained");
  const ids = [...monsters, ...towers, ...shots].map(({ id }) => id);
  ensure(areDistinct(ids) && ids.every((id) => id >= 1 && id < nextId), "each id was given out, and once");
  for (const [at, monster] of monsters.entries()) {
    const { id, health, distance, x, y } = monster;
    ensure(id > (monsters[at - 1]?.id ?? 0), "monsters are in order of id");
    ensure(
      health > 0 && health <= fullHealthOf(world.numbers, monster),
      "a monster's health is within its full health",
    );
    ensure(distance >= 0 && distance <= world.board.steps, "a monster is between the portal and the keep");
    ensure(groundAt(world, Math.round(x), Math.round(y)) === "road", "a monster is on the road");
  }
  for (const { x, y } of towers)
    ensure(groundAt(world, x, y) === "grass" && plantAt(state, x, y) !== "tree", "a tower stands on clear grass");
  ensure(areDistinct(towers.map(({ x, y }) => tileKey(world.board, x, y))), "a tile has one tower at most");
  ensure(areDistinct(felled), "a tree is felled once");
  ensure(
    towers.every(({ levels }) => Math.min(...Object.values(levels)) >= 0),
    "no upgrade is undone twice",
  );
}
