import { type Command, type Setup, setupFor } from "@gridcade/game-egg-hunter/rules";
import { type Rival, type Save, type Shared, seedOfToday } from "@gridcade/game-kit";
import type { Seed } from "@gridcade/render-loop";
import type { Details } from "../progress.js";
import { bests } from "../scores.js";
import { catalog, DAILY_SLOT, entryIn, filesFor, type MapEntry, mapOfToday } from "../title/catalog.js";

/** What is played in a slot: a map of the list, the map of the day, or what a link holds. */
export interface Outing {
  readonly slot: string;
  readonly fingerprint?: string;
  /** Whether a new game can be started, which it cannot on a map that is gone. */
  readonly canStart: boolean;
  /** Whether medals and best times count. They do not on a stranger's numbers. */
  readonly isRanked: boolean;
  /** The game that a link's sender played. */
  readonly challenge?: Rival<Command, Setup>;
  newGame(): { setup: Setup; seed: Seed; details: Details } | undefined;
  /** The game whose ghost runs beside this one. */
  rivalOf(details: Details, setup: Setup): Promise<Rival<Command, Setup> | undefined>;
  continues?(save: Save<Details>): boolean;
}

function startOn(entry: MapEntry | undefined, seed: Seed): ReturnType<Outing["newGame"]> {
  if (!entry) return undefined;
  const details = { title: catalog.titleOf(entry), resultId: entry.resultId, hatched: 0 };
  return { setup: setupFor(filesFor(entry)), seed, details };
}

export function outingIn(slot: string): Outing {
  const own = { slot, rivalOf: ({ resultId }: Details, setup: Setup) => bests.rival(resultId, setup) };
  if (slot === DAILY_SLOT)
    return {
      ...own,
      canStart: mapOfToday() !== undefined,
      isRanked: true,
      newGame: () => startOn(mapOfToday(), seedOfToday()),
      continues: ({ seed }) => seed === seedOfToday(),
    };
  const entry = entryIn(slot);
  return {
    ...own,
    fingerprint: entry?.fingerprint,
    canStart: entry !== undefined,
    isRanked: entry !== undefined,
    newGame: () => startOn(entryIn(slot), Date.now()),
  };
}

export function outingOf({ slot, title, setup, seed, rival }: Shared<Command, Setup>): Outing {
  return {
    slot,
    canStart: true,
    isRanked: false,
    challenge: rival,
    newGame: () => ({ setup, seed: seed ?? Date.now(), details: { title, resultId: slot, hatched: 0 } }),
    rivalOf: async () => rival,
  };
}
