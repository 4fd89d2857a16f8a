import type { Details, Standing } from "@gridcade/game-tower-defense/bot";
import type { Tower } from "@gridcade/game-tower-defense/rules";
import type { FileReport } from "../reports/file-report.js";

/** The bot's win, or else its best attempt. Waves count from 1. */
export interface Play {
  readonly outcome: Details["outcome"];
  /** The one in which it ended. */
  readonly wave: number;
  readonly waveCount: number;
  readonly lives: number;
  readonly startingLives: number;
  readonly minLives: number;
  readonly seconds: number;
  readonly simulations: number;
  readonly budget: number;
  readonly waves: readonly (Standing & { readonly wave: number })[];
  readonly build: readonly Pick<Tower, "kind" | "x" | "y" | "levels" | "targeting" | "spent">[];
}

export interface LevelResult extends FileReport {
  /** Absent when the level has errors. */
  readonly play?: Play;
  /** Where the replay was written. */
  readonly replay?: string;
  /** Where the wave that was not passed stands in the file. */
  readonly place?: { readonly line?: number; readonly column?: number };
}

export const isWon = ({ play }: LevelResult): boolean => play?.outcome === "won";
