import { defineGame, type Game } from "@gridcade/render-loop";
import type { Spawn } from "@gridcade/tdl-parser";
import { advanceWaves, nextWave, startWaves, type UpcomingWave } from "@gridcade/wave-scheduler";
import { type Command, carryOut } from "./commands.js";
import type { Emit, GameEvent } from "./events.js";
import { checkState } from "./invariant.js";
import { moveMonsters, settleMonsters, spawnMonster } from "./monsters.js";
import { movesOf, progressOf } from "./moves.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import { commandSchema, setupSchema } from "./schemas.js";
import type { Setup } from "./setup.js";
import { flyShots } from "./shots.js";
import { restore, snapshotOf } from "./snapshot.js";
import type { State } from "./state.js";
import { fireTowers } from "./towers.js";
import { buildWorld } from "./world.js";

/** Nothing in it is left to chance, so the seed plays no part. */
export const towerDefense: Game<State, Command, Setup, GameEvent, State> = defineGame({
  name: "tower-defense",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  schemas: { setup: setupSchema, command: commandSchema },
  init({ level, numbers }: Setup): State {
    const world = buildWorld(level, numbers);
    return {
      world,
      time: 0,
      outcome: "playing",
      lives: level.life,
      gold: level.money,
      kills: 0,
      nextId: 1,
      waves: startWaves(world.script),
      monsters: [],
      towers: [],
      shots: [],
      felled: [],
    };
  },
  step(state: State, commands: readonly Command[], emit: Emit): void {
    let held = false;
    for (const command of commands) {
      if (command.type === "hold") held = true;
      else carryOut(state, command, emit);
    }
    if (!held && state.outcome === "playing") passTick(state, emit);
  },
  save: snapshotOf,
  load: restore,
  outcome: ({ outcome }) => (outcome === "playing" ? undefined : outcome),
  moves: movesOf,
  progress: progressOf,
  invariant: checkState,
});

function passTick(state: State, emit: Emit): void {
  const { script, board } = state.world;
  state.time++;
  const due = advanceWaves(script, state.waves, 1 / TICKS_PER_SECOND, { clear: state.monsters.length === 0 });
  moveMonsters(state);
  const before = state.monsters.length;
  for (const event of due) {
    if (event.type === "spawn") spawnMonster(state, event.spawn.id, event.late);
    else if (event.type !== "done") emit(event);
  }
  if (state.monsters.length > before) emit({ type: "spawned", ...board.start });
  fireTowers(state, emit);
  flyShots(state, emit);
  settleMonsters(state, emit);

  if (state.lives > 0 && state.waves.phase !== "done") return;
  state.outcome = state.lives > 0 ? "won" : "lost";
  state.shots = [];
  emit({ type: state.outcome });
}

export function upcomingWave(state: State): UpcomingWave<Spawn> | undefined {
  return nextWave(state.world.script, state.waves);
}

/** Three for a win with every life, two with half of them, one for any other win. */
export function starsOf({ outcome, lives, world }: State): 0 | 1 | 2 | 3 {
  if (outcome !== "won") return 0;
  return lives === world.level.life ? 3 : lives * 2 >= world.level.life ? 2 : 1;
}
