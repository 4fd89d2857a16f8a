import { advanceWaves, type WaveState } from "@gridcade/wave-scheduler";
import { moveMonsters, strideOf } from "../rules/monsters.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { figureOf } from "../rules/tower-figures.js";
import { squaredDistance } from "../rules/towers.js";
import type { World } from "../rules/world.js";
import { distanceAfter } from "./walking.js";

/** Lets up to `most` seconds of a wave pass, short of its next spawn, and returns how many did. */
export function waitForSpawn({ script }: World, waves: WaveState, most: number): number {
  if (waves.phase !== "spawning") return waves.phase === "clearing" ? most : 0;
  let waited = 0;
  for (let seconds = 1; seconds >= 1; ) {
    const later = { ...waves };
    const fits = waited + seconds <= most && advanceWaves(script, later, seconds, { clear: false }).length === 0;
    if (fits) Object.assign(waves, later);
    if (fits) waited += seconds;
    seconds = fits ? seconds * 2 : seconds / 2;
  }
  return waited;
}

/** For how many ticks, at least, monsters will do nothing but walk and towers nothing at all. */
function quietTicks({ world, waves, monsters, towers, shots, magic }: State): number {
  if (shots.length > 0 || magic?.meteor || towers.some(({ charge }) => charge < TICKS_PER_SECOND)) return 0;
  if (monsters.length === 0) return waves.phase === "spawning" ? Number.POSITIVE_INFINITY : 0;
  const ranges = towers.map(({ kind, levels }) => figureOf(world.numbers, kind, "range", levels.range));
  let ticks = Number.POSITIVE_INFINITY;
  for (const monster of monsters) {
    if (monster.slowTicks > 0 || monster.poisonTicks > 0 || monster.rank === "boss") return 0;
    let tiles = world.board.steps - monster.distance;
    for (const [index, tower] of towers.entries())
      tiles = Math.min(tiles, Math.sqrt(squaredDistance(monster, tower)) - (ranges[index] as number));
    if (tiles <= 1) return 0;
    ticks = Math.min(ticks, (tiles - 1) / strideOf(world.numbers, monster));
  }
  return ticks;
}

/**
 * Skips the whole seconds, of `mostTicks` at most, in which nothing would happen: a long delay, or a long walk out of
 * every tower's range. The game then plays on exactly as if each tick had been played. False if there are none.
 */
export function fastForward(state: State, mostTicks: number): boolean {
  const most = Math.floor(Math.min(mostTicks, quietTicks(state)) / TICKS_PER_SECOND);
  const ticks = most > 0 ? waitForSpawn(state.world, state.waves, most) * TICKS_PER_SECOND : 0;
  if (ticks === 0) return false;
  state.time += ticks;
  for (const monster of state.monsters)
    monster.distance = distanceAfter(monster.distance, strideOf(state.world.numbers, monster), ticks - 2);
  // The rules take the last two strides, which puts each monster's place and previous place right.
  moveMonsters(state);
  moveMonsters(state);
  return true;
}
