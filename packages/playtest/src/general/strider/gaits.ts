/** How a strider goes. Its weights are in ticks. */
export interface Gait {
  /** How many usual steps of a number count as one value. */
  readonly grain: number;
  /** The lengths of its strides, in ticks. */
  readonly strides: readonly number[];
  readonly costWeight: number;
  readonly hasteWeight: number;
}

/** For running and jumping. */
export const BRISK: Gait = { grain: 8, strides: [4, 8, 12], costWeight: 0.5, hasteWeight: 20 };

/** For steering, where speed is hard to lose. */
export const CAREFUL: Gait = { grain: 6, strides: [2, 4, 8], costWeight: 0.2, hasteWeight: 130 };

/** A stride of one tick, for a game in turns, or longer, for one that only looks like it. */
export const STEPWISE_STRIDES: readonly number[] = [1, 1, 4, 8];
