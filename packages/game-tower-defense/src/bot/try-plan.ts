import { nextWave } from "@gridcade/wave-scheduler";
import { copyTower } from "../rules/copy-state.js";
import { isAlive, livesFor } from "../rules/monsters.js";
import type { Monster } from "../rules/state.js";
import { step } from "../rules/step.js";
import type { Attempt, Ending, Past, Terms } from "./attempt.js";
import { type Checkpoint, checkpointOf, copyPosition, type Position, standingOf } from "./checkpoint.js";
import { PATIENCE, WORK_PER_THING, workOfTick } from "./effort.js";
import { fastForward } from "./fast-forward.js";
import { addLeak } from "./leaks.js";
import type { Plan } from "./plan.js";
import { followPlan } from "./plan-follower.js";
import { nextCast } from "./spell-caster.js";

/** A player can pause to give orders, but not on every tick. */
const TICKS_BETWEEN_LOOKS = 6;
const TICKS_BETWEEN_SKIPS = 300;
const UNFINISHED = 1e12;
const NO_COMMANDS = [] as const;
const ignore = (): void => {};

/** Plays a plan under the game's own rules, from the start of one of the waves of an earlier attempt. */
export function tryPlan(plan: Plan, past: Past, fromWave: number, terms: Terms): Attempt {
  const { livesToLose, endlessWave, mostWork, bar } = terms;
  const checkpoints = past.checkpoints.slice(0, fromWave + 1);
  const from = checkpoints[fromWave] as Checkpoint;
  const { state, leaks } = copyPosition(from.position as Position);
  const { script, board } = state.world;
  const steps = [...plan.steps];
  const moments = past.moments.slice(0, from.taken);
  const orders = past.orders.slice(0, from.given);
  const tally = { steps, moments, orders, work: checkpoints.length + steps.length + orders.length };
  const follower = followPlan(state, plan, tally, terms);
  let wave = fromWave;
  let waveBegan = state.time;
  let ending: Ending | undefined;

  function end(reason: Ending["reason"], inWave: number): Ending {
    const towers = state.towers.map(copyTower);
    return { reason, wave: inWave, time: state.time, standing: standingOf({ state, leaks }), towers };
  }

  function countLeaks(arriving: readonly Monster[], lost: number): void {
    const through = arriving.filter(isAlive).sort((a, b) => b.distance - a.distance);
    let fatal: Monster | undefined;
    const eachLife = through.flatMap((monster) => Array<Monster>(livesFor(state.world, monster)).fill(monster));
    for (const monster of eachLife.slice(0, lost)) {
      addLeak(leaks, monster.health, livesToLose);
      if (leaks.count === livesToLose + 1) fatal = monster;
    }
    tally.work += lost * (WORK_PER_THING + leaks.forgiven.length / 16);
    // A wave that was called early must not pass for progress, so the defeat goes to the monster's own wave.
    const { id = 0 } = fatal ?? {};
    if (fatal) ending = end("leaked", checkpoints.filter((passed) => passed.firstId <= id).length - 1);
  }

  const arriving: Monster[] = [];
  while (state.outcome === "playing") {
    const { phase, started } = state.waves;
    const left = state.monsters.length;
    const look = (state.time - waveBegan) % TICKS_BETWEEN_LOOKS === 0;
    if (ending) {
      if (left === 0 && phase !== "spawning") break;
      if (bar && (ending.wave < bar.wave || (ending.wave === bar.wave && leaks.shortfall > bar.shortfall))) break;
    } else if (started > wave && started < script.waves.length && look && phase !== "spawning") {
      if (left <= (plan.rush.get(wave) ?? 0)) {
        checkpoints.push(checkpointOf({ state, leaks }, wave + 1, moments.length, orders.length));
        tally.work += WORK_PER_THING * (10 + left + state.towers.length) + leaks.forgiven.length;
        [wave, waveBegan] = [wave + 1, state.time];
        follower.beginWave();
      }
    }
    // Waiting for a wave gains nothing, and calling it pays.
    if (started === wave && nextWave(script, state.waves)?.callable) follower.give({ type: "call-wave" });
    const tick = state.time - waveBegan;
    if (look) follower.look({ wave, tick });
    const cast = look && nextCast(state);
    if (cast) follower.give(cast);

    tally.work += workOfTick(state);
    const heavy = tally.work >= mostWork;
    if (heavy || state.time >= PATIENCE || wave === endlessWave) {
      ending ??= end(heavy ? "too-heavy" : "too-long", wave);
      // A game that was played out tells more than one that was not, above all one that the budget cut short.
      leaks.shortfall += heavy ? 2 * UNFINISHED : UNFINISHED;
      break;
    }
    if (tick % TICKS_BETWEEN_SKIPS === 0) {
      const most = Math.min(follower.ticksToWait({ wave, tick }), PATIENCE - state.time);
      if (fastForward(state, most)) {
        tally.work += WORK_PER_THING * (1 + left);
        continue;
      }
    }
    if (arriving.length > 0) arriving.length = 0;
    for (const monster of state.monsters) if (monster.distance >= board.steps - 1) arriving.push(monster);
    const { lives } = state;
    step(state, NO_COMMANDS, ignore);
    if (state.lives < lives) countLeaks(arriving, lives - state.lives);
  }
  ending ??= end("won", wave);
  return {
    plan: { ...plan, steps },
    moments,
    orders,
    checkpoints,
    ending,
    shortfall: leaks.shortfall,
    work: tally.work,
  };
}
