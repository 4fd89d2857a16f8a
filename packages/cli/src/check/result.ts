import type { CommandRun, Seed } from "@gridcade/render-loop";
import type { CodePlace, GameProblem } from "../game/failure.js";
import type { FileReport } from "../reports/file-report.js";

/** A fault of a game or of one of its levels. Only a finding of the check has a play. */
export interface Found extends GameProblem {
  readonly seed?: Seed;
  readonly commands?: readonly CommandRun<unknown>[];
  readonly place?: CodePlace;
  /** Where its replay was written. */
  readonly replay?: string;
}

export interface CheckedLevel extends FileReport {
  readonly diagnostics: readonly Found[];
  /** In ticks. Absent when the level has errors, or the check did not end. */
  readonly spent?: number;
}
