import { nextWave } from "@gridcade/wave-scheduler";
import { carryOut, type Order, refusalOf } from "../rules/commands.js";
import { copyState, copyTower } from "../rules/copy-state.js";
import { towerDefense } from "../rules/game.js";
import { isAlive } from "../rules/monsters.js";
import type { Monster, State, Tower } from "../rules/state.js";
import type { Adviser } from "./adviser.js";
import { type Checkpoint, checkpointOf, copyPosition, type Position, type Standing, standingOf } from "./checkpoint.js";
import { PATIENCE, WORK_PER_THING, workOfTick } from "./effort.js";
import { addLeak } from "./leaks.js";
import type { Moment, Plan, Step } from "./plan.js";

/** A player can pause to give orders, but not on every tick. */
const TICKS_BETWEEN_LOOKS = 6;
/** A trial plays on past its defeat, to see by how much it fell short. */
const ENDLESS_LIVES = 1e9;
const UNFINISHED = 1e12;
const NO_COMMANDS = [] as const;
const ignore = (): void => {};

/** An order, and how many ticks had passed when it was given. */
export interface Given {
  readonly time: number;
  readonly order: Order;
}

/** Where the game ended, or where the bot left it. */
export interface Ending {
  readonly reason: "won" | "leaked" | "too-long" | "too-heavy";
  /** The wave of the monster that was one too many, or else the last to have started. */
  readonly wave: number;
  readonly time: number;
  readonly standing: Standing;
  readonly towers: readonly Tower[];
}

export interface Trial {
  /** As it was played: with the adviser's steps, and without those that the rules refused. */
  readonly plan: Plan;
  /** When each step was taken. The plan may have more. */
  readonly moments: readonly Moment[];
  readonly orders: readonly Given[];
  /** One for each wave begun. */
  readonly checkpoints: readonly Checkpoint[];
  readonly ending: Ending;
  readonly shortfall: number;
  readonly work: number;
}

export interface Terms {
  readonly adviser: Adviser;
  /** How many lives may be lost. */
  readonly spare: number;
  /** The wave that there is no point in waiting out, or -1. */
  readonly endlessWave: number;
  readonly mostWork: number;
  /** The trial is dropped as soon as it is sure to do worse than this. */
  readonly bar?: { readonly wave: number; readonly shortfall: number };
}

type Past = Pick<Trial, "checkpoints" | "moments" | "orders">;

export function beginning(start: State): Past {
  const state = copyState(start);
  state.lives = ENDLESS_LIVES;
  const leaks = { count: 0, forgiven: [], shortfall: 0 };
  return { checkpoints: [checkpointOf({ state, leaks }, 0, 0, 0)], moments: [], orders: [] };
}

/** Plays a plan under the game's own rules, from the start of one of the waves of an earlier trial. */
export function tryPlan(plan: Plan, past: Past, fromWave: number, terms: Terms): Trial {
  const { adviser, spare, endlessWave, mostWork, bar } = terms;
  const checkpoints = past.checkpoints.slice(0, fromWave + 1);
  const from = checkpoints[fromWave] as Checkpoint;
  const { state, leaks } = copyPosition(from.position as Position);
  const { script, board } = state.world;
  const steps = [...plan.steps];
  const moments = past.moments.slice(0, from.taken);
  const orders = past.orders.slice(0, from.given);
  let work = checkpoints.length + steps.length + orders.length;
  let wave = fromWave;
  let waveBegan = state.time;
  let advisedOfNothing = false;
  let ending: Ending | undefined;

  function give(order: Order): void {
    carryOut(state, order, ignore);
    orders.push({ time: state.time, order });
    work += WORK_PER_THING + 3 * state.towers.length;
  }

  function nextStep(): Step | undefined {
    if (moments.length === steps.length && steps.length < plan.longest && !advisedOfNothing) {
      const order = adviser.advise(state, plan.taste);
      work += 4 * WORK_PER_THING * (4 + state.towers.length);
      if (order) steps.push({ order });
      else advisedOfNothing = true;
    }
    return steps[moments.length];
  }

  /** Returns the gold in hand if that was too little for the next step, which need not be looked at until it changes. */
  function takeSteps(): number {
    const tick = state.time - waveBegan;
    for (let step = nextStep(); step && work < mostWork; step = nextStep()) {
      const { order, notBefore } = step;
      if (notBefore && (wave < notBefore.wave || (wave === notBefore.wave && tick < notBefore.tick))) break;
      const refusal = refusalOf(state, order);
      if (refusal === "no-gold") return state.gold;
      if (refusal === "tree") {
        const felling: Order = { type: "clear-tree", x: order.x, y: order.y };
        if (refusalOf(state, felling)) return state.gold;
        give(felling);
      } else if (refusal) {
        steps.splice(moments.length, 1);
      } else {
        give(order);
        moments.push({ wave, tick });
      }
    }
    return -1;
  }

  function end(reason: Ending["reason"], inWave: number): Ending {
    const towers = state.towers.map(copyTower);
    return { reason, wave: inWave, time: state.time, standing: standingOf({ state, leaks }), towers };
  }

  function countLeaks(arriving: readonly Monster[], lost: number): void {
    const through = arriving.filter(isAlive).sort((a, b) => b.distance - a.distance);
    let fatal: Monster | undefined;
    for (const monster of through.slice(0, lost)) {
      addLeak(leaks, monster.health, spare);
      if (leaks.count === spare + 1) fatal = monster;
    }
    work += lost * (WORK_PER_THING + leaks.forgiven.length / 16);
    // A wave that was called early must not pass for progress, so the defeat goes to the monster's own wave.
    const { id = 0 } = fatal ?? {};
    if (fatal) ending = end("leaked", checkpoints.filter((passed) => passed.firstId <= id).length - 1);
  }

  const arriving: Monster[] = [];
  let lackedAt = -1;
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
        work += WORK_PER_THING * (10 + left + state.towers.length) + leaks.forgiven.length;
        [wave, waveBegan, lackedAt, advisedOfNothing] = [wave + 1, state.time, -1, false];
      }
    }
    // Waiting for a wave gains nothing, and calling it pays.
    if (started === wave && nextWave(script, state.waves)?.callable) give({ type: "call-wave" });
    if (look && state.gold !== lackedAt) lackedAt = takeSteps();

    work += workOfTick(state);
    if (work >= mostWork || state.time >= PATIENCE || wave === endlessWave) {
      ending ??= end(work >= mostWork ? "too-heavy" : "too-long", wave);
      // A game that was played out tells more than one that was not, above all one that the budget cut short.
      leaks.shortfall += work >= mostWork ? 2 * UNFINISHED : UNFINISHED;
      break;
    }
    if (arriving.length > 0) arriving.length = 0;
    for (const monster of state.monsters) if (monster.distance >= board.steps - 1) arriving.push(monster);
    const { lives } = state;
    towerDefense.step(state, NO_COMMANDS, ignore);
    if (state.lives < lives) countLeaks(arriving, lives - state.lives);
  }
  ending ??= end("won", wave);
  return { plan: { ...plan, steps }, moments, orders, checkpoints, ending, shortfall: leaks.shortfall, work };
}
