/** What one child process is asked to do. */
export interface Job {
  readonly module: string;
  readonly seed: string;
  readonly from: number;
  /** The index to stop before; the target's own number of runs if absent. */
  readonly to?: number;
  /** Writes input `from` to this path, with an extension added, instead of checking anything. */
  readonly saveAs?: string;
  /** A file that always holds the index being tried, which outlives a crash. */
  readonly marker: string;
  readonly limits: Limits;
}

export interface Limits {
  /** The peak resident size of the whole process. */
  readonly megabytes: number;
  /** Of processor time for one input, so that a busy machine is not taken for a hang. */
  readonly seconds: number;
}

export const LIMITS: Limits = { megabytes: 512, seconds: 10 };

export type FaultKind = "throw" | "hang" | "memory" | "crash";

/** A line of JSON from the child. */
export type News =
  | { type: "started"; to: number }
  | { type: "fault"; kind: FaultKind; index: number; message: string }
  | { type: "progress"; next: number; outcomes: Record<string, number>; megabytes: number; seconds: number }
  | { type: "saved"; path: string };

/** The child's descriptor for news, apart from whatever a reader may print. */
export const NEWS = 3;
/** The marker's value until the target has loaded. */
export const LOADING = -1;
