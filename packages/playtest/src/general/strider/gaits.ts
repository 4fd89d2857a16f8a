/** How a strider goes. Its weights are in ticks. */
export interface Gait {
  /** How many usual steps of a number count as one value. */
  readonly grain: number;
  /** The lengths of its strides, in ticks. */
  readonly strides: readonly number[];
  /** What it counts against a state to be one step less new, and one step farther from rest. */
  readonly noveltyWeight: number;
  readonly hasteWeight: number;
  /** The same for one step of a meter, which may be fuel, or only a count of paces. */
  readonly meterWeight: number;
  /** Whether to be somewhere at another time is as new as to be there at another speed. */
  readonly waits: boolean;
}

/** For running, jumping, and waiting for guards. */
export const BRISK: Gait = {
  grain: 10,
  strides: [3, 6, 12, 12, 20, 20],
  noveltyWeight: 200,
  hasteWeight: 10,
  meterWeight: 0,
  waits: true,
};

/** For steering, where speed is hard to lose. */
export const CAREFUL: Gait = {
  grain: 6,
  strides: [1, 4, 8, 8, 16, 16],
  noveltyWeight: 50,
  hasteWeight: 30,
  meterWeight: 2,
  waits: false,
};

/** A stride of one tick, for a game in turns, or longer, for one that only looks like it. */
export const BOARD_STRIDES: readonly number[] = [1, 1, 4, 8];
