import type { Dungeon, Floor } from "../dungeon.js";
import { findChokepoints } from "./chokepoints.js";
import { findCorridors, findDeadEnds, findDoors } from "./passages.js";

const FINDERS = { doors: findDoors, corridors: findCorridors, deadEnds: findDeadEnds, chokepoints: findChokepoints };
type Feature = keyof typeof FINDERS;

const NOTES = Symbol("features");
interface Noted {
  readonly [NOTES]: { readonly asDug: Floor } & { [Name in Feature]?: unknown };
}

// All dungeons share these getters. With closures of its own, each would be an object of a new, slow shape.
const GETTERS = (Object.keys(FINDERS) as Feature[]).map((name) => ({
  name,
  descriptor: {
    enumerable: true,
    configurable: true,
    get(this: Noted): unknown {
      const notes = this[NOTES];
      notes[name] ??= FINDERS[name](notes.asDug);
      return notes[name];
    },
  },
}));

/** Gives a dungeon its lists of features, each worked out when first read. */
export function withFeatures(dungeon: Omit<Dungeon, Feature>): Dungeon {
  const { width, height, blocked, rooms, roomOf } = dungeon;
  // A game may drop rubble into `blocked`. The features must not depend on whether it read them before or after.
  const asDug: Floor = { width, height, blocked: blocked.slice(), rooms, roomOf };
  Object.defineProperty(dungeon, NOTES, { value: { asDug } });
  for (const { name, descriptor } of GETTERS) Object.defineProperty(dungeon, name, descriptor);
  return dungeon as Dungeon;
}
