import { checkTime, takeFlicks, toFlicks, toSeconds } from "./flicks.js";

/** All that the scheduler asks of a spawn. */
export interface Delayed {
  /** Seconds after the previous spawn; for the first of a wave, after the wave's start. */
  readonly delay: number;
}

/** What spawns when. A spawn is any object with a `delay`; it is handed back untouched. */
export interface WaveScript<Spawn extends Delayed = Delayed> {
  readonly waves: readonly (readonly Spawn[])[];
  /** Seconds before the first wave; 0 by default. */
  readonly firstBreak?: number;
  /** Seconds between a clear board and the next wave; 0 by default. */
  readonly laterBreak?: number;
}

/** How far a script has got. Plain data: save it with the game. */
export interface WaveState {
  phase: "break" | "spawning" | "clearing" | "done";
  /** How many waves have started. */
  started: number;
  /** How many spawns of the latest wave have come. */
  spawned: number;
  /** Time left before the next wave or spawn, in the scheduler's own unit. */
  wait: number;
  carry: number;
}

/** `wave` counts from 0. `late` is how many seconds before the end of the slice the spawn was due. */
export type WaveEvent<Spawn> =
  | { readonly type: "wave-started"; readonly wave: number }
  | { readonly type: "spawn"; readonly wave: number; readonly spawn: Spawn; readonly late: number }
  | { readonly type: "wave-cleared"; readonly wave: number }
  | { readonly type: "done" };

/** The wave that comes next, for a preview and a countdown. `wave` counts from 0. */
export interface UpcomingWave<Spawn> {
  readonly wave: number;
  readonly spawns: readonly Spawn[];
  /** Seconds until it starts; absent while that depends on the board being cleared. */
  readonly startsIn?: number;
  /** Whether `callNextWave` would start it: not while the wave before is still spawning. */
  readonly callable: boolean;
}

const NO_EVENTS: readonly never[] = Object.freeze([]);

/**
 * The state of a script that has not begun.
 *
 * @example
 * const script = { waves: [[{ kind: "bat", delay: 0.5 }]], firstBreak: 20, laterBreak: 5 };
 * const state = startWaves(script);
 * for (const event of advanceWaves(script, state, 1 / 60, { clear: bats.length === 0 })) { ... }
 */
export function startWaves(script: WaveScript): WaveState {
  checkTime(script.firstBreak ?? 0, "firstBreak");
  checkTime(script.laterBreak ?? 0, "laterBreak");
  for (const [wave, spawns] of script.waves.entries()) {
    const at = spawns.findIndex(({ delay }) => !(delay >= 0));
    if (at >= 0) checkTime((spawns[at] as Delayed).delay, `waves[${wave}][${at}].delay`);
  }
  const phase = script.waves.length > 0 ? "break" : "done";
  return { phase, started: 0, spawned: 0, wait: toFlicks(script.firstBreak ?? 0), carry: 0 };
}

/**
 * Lets `seconds` pass, changing `state` in place, and gives what happened in order. `clear` says that the board was
 * empty when the slice began; a wave that finishes spawning in this slice is cleared in a later one at the earliest.
 */
export function advanceWaves<Spawn extends Delayed>(
  script: WaveScript<Spawn>,
  state: WaveState,
  seconds: number,
  board: { readonly clear: boolean },
): readonly WaveEvent<Spawn>[] {
  let left = takeFlicks(state, seconds);
  if (state.phase === "done" || (state.phase === "clearing" && !board.clear)) return NO_EVENTS;

  const events: WaveEvent<Spawn>[] = [];
  if (state.phase === "clearing") {
    events.push({ type: "wave-cleared", wave: state.started - 1 });
    if (state.started >= script.waves.length) {
      state.phase = "done";
      return [...events, { type: "done" }];
    }
    state.phase = "break";
    state.wait = toFlicks(script.laterBreak ?? 0);
  }

  while (state.wait <= left) {
    left -= state.wait;
    if (state.phase === "break") {
      events.push({ type: "wave-started", wave: state.started++ });
      state.phase = "spawning";
      state.spawned = 0;
    } else {
      const spawn = script.waves[state.started - 1]?.[state.spawned++];
      if (spawn) events.push({ type: "spawn", wave: state.started - 1, spawn, late: toSeconds(left) });
    }
    const next = script.waves[state.started - 1]?.[state.spawned];
    state.wait = next ? toFlicks(next.delay) : 0;
    if (!next) {
      state.phase = "clearing";
      return events;
    }
  }
  state.wait -= left;
  return events;
}

/** The wave that has not started yet, if there is one. */
export function nextWave<Spawn extends Delayed>(
  script: WaveScript<Spawn>,
  state: WaveState,
): UpcomingWave<Spawn> | undefined {
  const spawns = script.waves[state.started];
  if (!spawns) return undefined;
  const upcoming = { wave: state.started, spawns, callable: state.phase !== "spawning" };
  return state.phase === "break" ? { ...upcoming, startsIn: toSeconds(state.wait) } : upcoming;
}

/**
 * Makes the next wave start at once, without waiting for its break or for a clear board. False when there is none
 * to call. A wave that is overtaken in this way gets no `wave-cleared` event of its own.
 */
export function callNextWave(script: WaveScript, state: WaveState): boolean {
  if (!nextWave(script, state)?.callable) return false;
  state.phase = "break";
  state.wait = 0;
  return true;
}
