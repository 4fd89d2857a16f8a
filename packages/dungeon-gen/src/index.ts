export type { Cell } from "@gridcade/grid-collision";
export { toAscii } from "./ascii.js";
export type { Corridor, Dungeon, Room } from "./dungeon.js";
export { generateDungeon } from "./generate.js";
export type { DungeonOptions, DungeonStyle } from "./options.js";
