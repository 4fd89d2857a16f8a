import { advanceWaves, callNextWave } from "@gridcade/wave-scheduler";
import { bonusForCalling } from "../rules/commands.js";
import { arrivalDistance, strideOf } from "../rules/monsters.js";
import { kindOf, TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import type { Given } from "./attempt.js";
import type { Standing } from "./checkpoint.js";
import type { Played } from "./details.js";
import { PATIENCE, WORK_PER_STRIDE } from "./effort.js";
import { waitForSpawn } from "./fast-forward.js";
import { ticksToWalk } from "./walking.js";

export interface Walkover extends Played {
  /** What it would take to play. */
  readonly work: number;
}

/**
 * The win of a level that has lives enough for every monster: it builds nothing, and calls each wave as soon as it can.
 * It is worked out monster by monster and not played, so crowds and long roads cost nothing. Absent if it would
 * outlast the bot's patience.
 */
export function walkover(start: State): Walkover | undefined {
  const { world } = start;
  const { script, numbers, board } = world;
  const waves = { ...start.waves };
  const orders: Given[] = [];
  const standings: Standing[] = [];
  /** How many monsters reach the castle on each tick. */
  const arrivals = new Map<number, number>();
  let { gold } = start;
  let [time, spawned, arrived, lastArrival, work] = [0, 0, 0, 0, 0];

  function spawn(id: number, late: number): void {
    const kind = kindOf(id);
    const stride = strideOf(numbers, { kind, slowPercent: 0 });
    const arrival = time + ticksToWalk(numbers.monsters[kind].speed * late, stride, arrivalDistance(board));
    arrivals.set(arrival, (arrivals.get(arrival) ?? 0) + 1);
    lastArrival = Math.max(lastArrival, arrival);
    work += WORK_PER_STRIDE * (arrival - time);
    spawned++;
  }

  const noteStanding = (): unknown => standings.push({ lives: start.lives - arrived, gold, spent: 0 });
  for (let counted = 0; waves.started < script.waves.length || waves.phase === "spawning"; ) {
    if (waves.phase === "spawning") {
      if (time % TICKS_PER_SECOND === 0)
        time += TICKS_PER_SECOND * waitForSpawn(world, waves, PATIENCE / TICKS_PER_SECOND);
    } else {
      while (counted < time) arrived += arrivals.get(++counted) ?? 0;
      if (waves.started > 0) noteStanding();
      gold += bonusForCalling(world, waves, spawned - arrived);
      callNextWave(script, waves);
      orders.push({ time, order: { type: "call-wave" } });
    }
    time++;
    for (const event of advanceWaves(script, waves, 1 / TICKS_PER_SECOND, { clear: false }))
      if (event.type === "spawn") spawn(event.spawn.id, event.late);
    if (Math.max(time, lastArrival) >= PATIENCE) return undefined;
  }
  arrived = spawned;
  noteStanding();
  // The board is seen to be clear on the tick after.
  const ticks = Math.max(time, lastArrival) + 1;
  return {
    orders,
    time: ticks,
    work,
    details: { outcome: "won", wave: standings.length - 1, waves: standings, towers: [] },
  };
}
