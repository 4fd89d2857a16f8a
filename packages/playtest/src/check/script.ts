import type { CommandRun, Seated, Seed } from "@gridcade/render-loop";
import type { Play } from "../play.js";
import { isSameJson } from "../same-json.js";

/** What all seats give on one tick. */
export type Commands = readonly Seated<object>[];

/** A play with one entry for each tick, which is easier to cut than runs of commands. */
export interface Script {
  readonly seed: Seed;
  readonly ticks: readonly Commands[];
}

export const WAIT: Commands = [];

export function upTo(script: Script, tick: number): Script {
  return { seed: script.seed, ticks: script.ticks.slice(0, tick) };
}

export function scriptOf(seed: Seed, play: Play<unknown>): Script {
  const ticks = Array<Commands>(play.ticks).fill(WAIT);
  for (const [first, count, commands] of play.commands) ticks.fill(commands as Commands, first - 1, first - 1 + count);
  return { seed, ticks };
}

export function runsOf({ ticks }: Script): CommandRun<object>[] {
  const runs: [number, number, Commands][] = [];
  for (const [at, commands] of ticks.entries()) {
    if (commands.length === 0) continue;
    const last = runs.at(-1);
    if (last && isSameJson(ticks[at - 1], commands)) last[1]++;
    else runs.push([at + 1, 1, commands]);
  }
  return runs;
}

/** The seed with this number in a series that starts at `first`, and is of its type. */
export function nthSeed(first: Seed, number: number): Seed {
  if (typeof first === "number") return first + number;
  return number === 0 ? first : `${first}/${number}`;
}
