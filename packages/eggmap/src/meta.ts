/** Where the passage in a cell leads. */
export interface Passage {
  x: number;
  y: number;
  /** `map` is a file name in the same folder; without it, the passage stays on this map. */
  to: { map?: string; x: number; y: number };
}

/** The content of `gridcade.json`. Keys that this release does not know are kept. */
export interface Meta {
  title?: string;
  /** The title in other languages, by language code. */
  titles?: Record<string, string>;
  /** Ducks to hatch, in rising order; the last one wins the game. */
  quotas?: number[];
  passages?: Passage[];
  /** Times are in seconds, and chances from 0 to 1. */
  timings?: {
    duckStep?: number;
    duckTurnChance?: number;
    duckShortestLife?: number;
    duckLongestLife?: number;
    layChanceWhenScarce?: number;
    layChance?: number;
    hatch?: number;
  };
  /** By element, the elements whose pictures are its further frames. */
  animations?: Record<string, number[]>;
}
