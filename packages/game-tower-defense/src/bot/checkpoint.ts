import { copyState } from "../rules/copy-state.js";
import type { State } from "../rules/state.js";
import type { Leaks } from "./leaks.js";

/** Past this many waves, ever fewer keep their position, so that a level with thousands cannot fill the memory. */
const DENSE_WAVES = 32;

/** How things stood at the end of a wave. */
export interface Standing {
  readonly lives: number;
  /** In hand. */
  readonly gold: number;
  /** On the towers that stand. */
  readonly spent: number;
}

export interface Position {
  readonly state: State;
  readonly leaks: Leaks;
}

/** The start of a wave. */
export interface Checkpoint {
  /** From which a changed plan can be played on. The first wave always has one. */
  readonly position?: Position;
  readonly standing: Standing;
  readonly time: number;
  /** No monster of this wave has a lower id. */
  readonly firstId: number;
  /** How many steps had been taken, and how many orders given. */
  readonly taken: number;
  readonly given: number;
}

export function standingOf({ state, leaks }: Position): Standing {
  const spent = state.towers.reduce((sum, tower) => sum + tower.spent, 0);
  return { lives: Math.max(0, state.world.level.life - leaks.count), gold: state.gold, spent };
}

export function copyPosition({ state, leaks }: Position): Position {
  return { state: copyState(state), leaks: { ...leaks, forgiven: [...leaks.forgiven] } };
}

export function checkpointOf(now: Position, wave: number, taken: number, given: number): Checkpoint {
  let stride = 1;
  while (stride * DENSE_WAVES < wave) stride *= 2;
  const position = wave % stride === 0 ? copyPosition(now) : undefined;
  return { position, standing: standingOf(now), time: now.state.time, firstId: now.state.nextId, taken, given };
}
