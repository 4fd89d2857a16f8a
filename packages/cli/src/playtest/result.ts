import type { Progress, Rating, Verdict } from "@gridcade/playtest";
import type { Replay, Seed } from "@gridcade/render-loop";
import type { LevelInput } from "../files/level-inputs.js";
import type { FileReport } from "../reports/file-report.js";

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** The bot's win, or else its best attempt. */
export interface Play {
  readonly verdict: Verdict;
  /** The verdict in words. */
  readonly message: string;
  readonly rating?: Rating;
  /** The keys that the JSON has for this kind of level. */
  readonly facts: object;
  /** For the text. */
  readonly tables?: readonly Table[];
  /** Where in the file the attempt failed. */
  readonly place?: { readonly line?: number; readonly column?: number };
}

export interface LevelResult extends FileReport {
  /** Absent when the level has errors, or the game failed. */
  readonly play?: Play;
  /** True when it is the game's code that failed. */
  readonly gameFailed?: boolean;
  /** Where the replay was written. */
  readonly replay?: string;
}

export interface PlayOptions {
  readonly seed: Seed;
  readonly budget?: number;
  /** Whether a win's replay is wanted. */
  readonly record: boolean;
  /** `reached` is how far it got, such as `wave 2 of 3 reached`. */
  onProgress(progress: Pick<Progress, "spent" | "budget">, unit: string, reached?: string): void;
}

export interface Played extends Omit<LevelResult, "replay"> {
  readonly win?: Replay;
  /** Whether a file is a replay of this game that proves nothing about the level as it stands. */
  isStale(replay: Uint8Array): boolean | Promise<boolean>;
}

/** How one kind of level is read and played. */
export type Player = (input: LevelInput, options: PlayOptions) => Played | Promise<Played>;

export const isWon = ({ play }: LevelResult): boolean => play?.verdict === "won";
