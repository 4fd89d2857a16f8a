import { createRandom } from "@gridcade/random";
import type { Dungeon, Floor } from "./dungeon.js";
import { findChokepoints } from "./features/chokepoints.js";
import { findCorridors, findDeadEnds, findDoors } from "./features/passages.js";
import { type DungeonOptions, settle } from "./options.js";
import { placeStairs } from "./stairs.js";
import { digCaves } from "./styles/caves.js";
import { digMaze } from "./styles/maze.js";
import { digRooms } from "./styles/rooms.js";

const DIGGERS = { rooms: digRooms, caves: digCaves, maze: digMaze };

/**
 * A dungeon that is connected 4-way, closed by a solid border, and the same on every machine for the same options.
 *
 * @throws RangeError for an impossible option, which it names.
 * @example const { blocked, entrance, rooms } = generateDungeon({ seed: 7, width: 80, height: 50, style: "rooms" });
 */
export function generateDungeon(options: DungeonOptions): Dungeon {
  const settings = settle(options);
  const { seed, style, width, height } = settings;
  const floor = DIGGERS[style](settings, createRandom(seed, style));
  const { blocked, rooms, roomOf } = floor;
  const { entrance, exit } = placeStairs(floor, style);

  // A game may drop rubble into `blocked`. The features must not depend on whether it read them before or after.
  const asDug: Floor = { width, height, blocked: blocked.slice(), rooms, roomOf };
  let doors: Dungeon["doors"] | undefined;
  let corridors: Dungeon["corridors"] | undefined;
  let deadEnds: Dungeon["deadEnds"] | undefined;
  let chokepoints: Dungeon["chokepoints"] | undefined;
  return {
    seed,
    style,
    width,
    height,
    blocked,
    entrance,
    exit,
    rooms,
    roomOf,
    get doors() {
      doors ??= findDoors(asDug);
      return doors;
    },
    get corridors() {
      corridors ??= findCorridors(asDug);
      return corridors;
    },
    get deadEnds() {
      deadEnds ??= findDeadEnds(asDug);
      return deadEnds;
    },
    get chokepoints() {
      chokepoints ??= findChokepoints(asDug);
      return chokepoints;
    },
  };
}
