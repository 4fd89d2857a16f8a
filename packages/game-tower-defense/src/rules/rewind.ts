import { createRun, type Replay, type Snapshot } from "@gridcade/render-loop";
import type { Command } from "./commands.js";
import { towerDefense, upcomingWave } from "./game.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Setup } from "./setup.js";
import type { State } from "./state.js";

type Game = Replay<Command, Setup>;

const TICKS_A_SLICE = 600;

function* commandsOfEachTick({ commands: runs, ticks }: Game): Generator<readonly Command[]> {
  let tick = 1;
  for (const [first, count, commands] of runs) {
    for (; tick < first; tick++) yield [];
    for (; tick < first + count; tick++) yield commands;
  }
  for (; tick <= ticks; tick++) yield [];
}

function isAboutToStart(state: State, commands: readonly Command[]): boolean {
  const next = upcomingWave(state);
  if (!next?.callable) return false;
  if (commands.some(({ type }) => type === "call-wave")) return true;
  const startsIn = next.startsIn ?? (state.monsters.length === 0 ? state.world.numbers.laterBreak : 1);
  return startsIn < 2 / TICKS_PER_SECOND;
}

/**
 * Plays a game again up to the last moment before its `wave`, counted from 1, was called or began. What goes on from
 * there has a true replay. It yields now and then, so that a page can draw.
 */
export function* rewindToWave(replay: Game, wave: number): Generator<void, Snapshot<Command>> {
  const run = createRun(towerDefense, { setup: replay.setup, seed: replay.seed, record: true });
  for (const commands of commandsOfEachTick(replay)) {
    if (run.state.waves.started === wave - 1 && isAboutToStart(run.state, commands)) break;
    run.step(commands);
    if (run.tick % TICKS_A_SLICE === 0) yield;
  }
  return run.snapshot();
}

/** The tick of a replay at which `time` ticks of play have passed, and the orders of any pause there are given. */
export function tickAtTime({ commands: runs, ticks }: Game, time: number): number {
  let tick = time;
  for (const [first, count, commands] of runs) {
    if (first > tick + 1) break;
    if (commands.some(({ type }) => type === "hold")) tick += count;
  }
  return Math.min(tick, ticks);
}
