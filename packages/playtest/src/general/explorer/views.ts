import type { Features } from "../roles/features.js";
import { mix } from "../states/packed.js";

/** One way to sort states into cells. No one way suits every game, and one that does not only wastes its share. */
export interface View {
  /** How many states a cell keeps. */
  readonly room: number;
  readonly share: number;
  readonly needsProgress?: boolean;
  cellsOf(features: Features, add: (key: number, detail: number, height: number) => void): void;
}

const MOST_CELLS_A_STATE = 12;

export const VIEWS: readonly View[] = [
  // Where the player is, in each state of the world.
  {
    room: 16,
    share: 1,
    cellsOf: ({ place, flags, pose, fleeting }, add) => add(mix(place, flags), pose ^ fleeting, 0),
  },
  // With each thing done, one at a time: a key makes the whole level new, and twenty coins do not make a million levels.
  {
    room: 48,
    share: 2,
    cellsOf({ area, eachFlag, pose, fleeting, scenery }, add) {
      const detail = pose ^ fleeting ^ scenery;
      add(area, detail, 0);
      for (const flag of eachFlag.slice(-MOST_CELLS_A_STATE)) add(mix(area, flag), detail, 0);
    },
  },
  // The more that has been done, the better.
  {
    room: 64,
    share: 2,
    cellsOf: ({ place, deeds, pose, fleeting, flags }, add) => add(mix(place, deeds), pose ^ fleeting ^ flags, deeds),
  },
  // At each speed and heading too. The slower, the better: less can be done at speed.
  {
    room: 4,
    share: 2,
    cellsOf: ({ body, deeds, pose, haste }, add) => add(mix(body, deeds), pose, deeds / 2 - haste),
  },
  // A value that one slot has seldom had.
  {
    room: 32,
    share: 1,
    cellsOf({ eachSlot, pose, flags }, add) {
      for (const slot of eachSlot.slice(0, MOST_CELLS_A_STATE)) add(slot, pose ^ flags, 0);
    },
  },
  // Staying alive, for games that come to the player.
  {
    room: 16,
    share: 1,
    cellsOf: ({ area, pose, fleeting, flags, time }, add) => add(mix(area, time), pose ^ fleeting ^ flags, time / 4),
  },
  // The game's own hint.
  {
    room: 32,
    share: 5,
    needsProgress: true,
    cellsOf: ({ area, pose, fleeting, flags, scenery, progress }, add) =>
      add(mix(area, progress), pose ^ fleeting ^ flags ^ scenery, progress),
  },
];
