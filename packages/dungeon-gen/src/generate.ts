import { createRandom } from "@gridcade/random";
import type { Dungeon } from "./dungeon.js";
import { withFeatures } from "./features/on-demand.js";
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
  return withFeatures({ seed, style, width, height, blocked, entrance, exit, rooms, roomOf });
}
