// Apart from the game and its schemas, so that a worker that only simulates need not load those.
import { advanceWaves, startWaves } from "@gridcade/wave-scheduler";
import { stomp } from "./boss.js";
import { type Command, carryOut } from "./commands.js";
import type { Emit } from "./events.js";
import { moveMonsters, settleMonsters, spawnMonster } from "./monsters.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Setup } from "./setup.js";
import { flyShots } from "./shots.js";
import { landMeteor } from "./spells.js";
import type { State } from "./state.js";
import { fireTowers } from "./towers.js";
import { buildWorld } from "./world.js";

export function initialState(setup: Setup): State {
  const { level, spells, tally, undo } = setup;
  const world = buildWorld(setup);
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
    magic: spells && { readyAt: { meteor: 0, frost: 0 }, meteor: undefined },
    tally: tally && { sources: { arrow: 0, bomb: 0, ice: 0, poison: 0, meteor: 0 }, towers: {} },
    history: undo && [],
  };
}

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  let held = false;
  for (const command of commands) {
    if (command.type === "hold") held = true;
    else carryOut(state, command, emit);
  }
  if (!held && state.outcome === "playing") passTick(state, emit);
}

function passTick(state: State, emit: Emit): void {
  const { script, board } = state.world;
  state.time++;
  const due = advanceWaves(script, state.waves, 1 / TICKS_PER_SECOND, { clear: state.monsters.length === 0 });
  moveMonsters(state);
  const before = state.monsters.length;
  for (const event of due) {
    if (event.type === "spawn") {
      spawnMonster(state, event.spawn, event.late);
      if (event.spawn.rank === "boss") emit({ type: "boss-came", ...board.start });
    } else if (event.type !== "done") emit(event);
  }
  if (state.monsters.length > before) emit({ type: "spawned", ...board.start });
  landMeteor(state, emit);
  stomp(state, emit);
  fireTowers(state, emit);
  flyShots(state, emit);
  settleMonsters(state, emit);

  if (state.lives > 0 && state.waves.phase !== "done") return;
  state.outcome = state.lives > 0 ? "won" : "lost";
  state.shots = [];
  emit({ type: state.outcome });
}
