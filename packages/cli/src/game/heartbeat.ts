/** The functions of a game, and of its module, that are timed. */
export const MEMBERS = [
  "init",
  "step",
  "save",
  "load",
  "outcome",
  "moves",
  "progress",
  "invariant",
  "viewFor",
] as const;
export const ACTIVITIES = ["waiting", "working", "loading", "readLevel", "search", "bots", ...MEMBERS] as const;

/** `waiting` is for a job, and `working` is in Gridcade's own code. */
export type Activity = (typeof ACTIVITIES)[number];

/** Memory that a game's thread writes and the main thread reads, since a thread that is stuck sends no message. */
export type Heartbeat = Int32Array;

/** The cells of a heartbeat: a count of the calls begun, an index in `ACTIVITIES`, and the tick of a `step` or 0. */
export const CELL = { calls: 0, activity: 1, tick: 2 } as const;

export function createHeartbeat(): Heartbeat {
  return new Int32Array(new SharedArrayBuffer(Object.keys(CELL).length * Int32Array.BYTES_PER_ELEMENT));
}

export interface Pulse {
  readonly calls: number;
  readonly activity: Activity;
  /** Of a `step` on a game that has run straight from its start. A search's forks do not tell theirs. */
  readonly tick?: number;
}

export function pulseOf(heartbeat: Heartbeat): Pulse {
  const activity = ACTIVITIES[Atomics.load(heartbeat, CELL.activity)] ?? "working";
  const tick = (activity === "step" && Atomics.load(heartbeat, CELL.tick)) || undefined;
  return { calls: Atomics.load(heartbeat, CELL.calls), activity, tick };
}
