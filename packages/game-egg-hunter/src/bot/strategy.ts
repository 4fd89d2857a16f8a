import { chance, createRandom, nextInt, pick } from "@gridcade/random";

/** The choices that a player makes for a whole game. Times are in seconds. */
export interface Strategy {
  /** Seeds what it leaves to chance. */
  readonly id: number;
  /** The eggs that it gathers before it goes to an incubator. */
  readonly batch: number;
  /** Whether it fills an idle incubator that is nearer than the next egg. */
  readonly dropsOff: boolean;
  /** How long it waits for another egg before it sets off with less than a batch. */
  readonly linger: number;
  /** Whether it waits for the ducks here before it tries a one-way passage. */
  readonly stays: boolean;
  /** Whether it tries one-way passages in a random order. */
  readonly shuffles: boolean;
  /** The share of the incubators that it leaves alone. */
  readonly shunned: number;
  /** Whether it keeps eggs from getting scarce, on a map whose ducks then lay less. */
  readonly leavesEggs: boolean;
  /** How long it goes on with nothing gained. */
  readonly patience: number;
  /** How often it moves about at random, which may shift a vehicle, when nothing else is left. */
  readonly wanders: number;
  /** How long it stands still before each errand. */
  readonly pause: number;
}

const PLAIN: Omit<Strategy, "id"> = {
  batch: 4,
  dropsOff: true,
  linger: 0,
  stays: true,
  shuffles: false,
  shunned: 0,
  leavesEggs: false,
  patience: 600,
  wanders: 0,
  pause: 0,
};

/** All are tried, for the shortest win. */
export const OPENINGS: readonly Partial<Strategy>[] = [
  {},
  { batch: 100, stays: false, linger: 5 },
  { batch: 2, stays: false },
  { batch: 8, dropsOff: false, linger: 2 },
];

/** The openings, then random ones. */
export function strategyAt(id: number): Strategy {
  const opening = OPENINGS[id];
  if (opening) return { ...PLAIN, ...opening, id };
  const random = createRandom(id);
  return {
    id,
    batch: pick(random, [1, 1, 2, 3, 6, 100]),
    dropsOff: chance(random, 0.5),
    linger: pick(random, [0, 0, 3, 20]),
    stays: chance(random, 0.5),
    shuffles: chance(random, 0.5),
    shunned: pick(random, [0, 0, 0.3, 0.5, 0.8]),
    leavesEggs: chance(random, 0.5),
    patience: id % 16 === 7 ? 4 * 3600 : 600,
    wanders: nextInt(random, 0, 12),
    pause: pick(random, [0, 0, 0, 0.1, 0.5, 3]),
  };
}
