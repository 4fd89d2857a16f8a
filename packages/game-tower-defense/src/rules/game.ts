import { defineGame, type Game } from "@gridcade/render-loop";
import { nextWave, type UpcomingWave } from "@gridcade/wave-scheduler";
import type { Command } from "./commands.js";
import type { GameEvent } from "./events.js";
import { checkState } from "./invariant.js";
import { movesOf, progressOf } from "./moves.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import { commandSchema, setupSchema } from "./schemas.js";
import type { Setup } from "./setup.js";
import { restore, snapshotOf } from "./snapshot.js";
import type { State } from "./state.js";
import { initialState, step } from "./step.js";
import type { Arrival } from "./waves.js";

/** Nothing in it is left to chance, so the seed plays no part. */
export const towerDefense: Game<State, Command, Setup, GameEvent, State> = defineGame({
  name: "tower-defense",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  schemas: { setup: setupSchema, command: commandSchema },
  init: initialState,
  step,
  save: snapshotOf,
  load: restore,
  outcome: ({ outcome }) => (outcome === "playing" ? undefined : outcome),
  moves: movesOf,
  progress: progressOf,
  invariant: checkState,
});

export function upcomingWave(state: State): UpcomingWave<Arrival> | undefined {
  return nextWave(state.world.script, state.waves);
}

/** Three for a win with every life, two with half of them, one for any other win. */
export function starsOf({ outcome, lives, world }: State): 0 | 1 | 2 | 3 {
  if (outcome !== "won") return 0;
  return lives === world.level.life ? 3 : lives * 2 >= world.level.life ? 2 : 1;
}
