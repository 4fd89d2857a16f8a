import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Floor } from "./dungeon.js";
import type { DungeonStyle } from "./options.js";
import { walk } from "./walk.js";

/** The outermost room of at least 4 x 4; without one, the cell furthest from the first. */
function placeEntrance({ width, height, blocked, rooms }: Floor): number {
  let entrance: number | undefined;
  let outermost = -1;
  for (const room of rooms) {
    const { x, y } = room.centre;
    const fromMiddle = Math.abs(2 * x + 1 - width) + Math.abs(2 * y + 1 - height);
    if (room.width < 4 || room.height < 4 || fromMiddle <= outermost) continue;
    outermost = fromMiddle;
    entrance = y * width + x;
  }
  return entrance ?? (walk(blocked, width, blocked.indexOf(0)).order.at(-1) as number);
}

/** The centre of the room that is furthest on foot. A maze's few halls may all be near: then, its furthest cell. */
function placeExit({ width, blocked, rooms, roomOf }: Floor, style: DungeonStyle, entrance: number): number {
  const { order, within } = walk(blocked, width, entrance);
  const tooNear = style === "maze" ? (within[Math.floor(within.length * 0.75) - 1] as number) : 1;
  for (let rank = order.length - 1; rank >= tooNear; rank--) {
    const cell = order[rank] as number;
    const room = roomOf[cell] as number;
    const centre = room < 0 ? undefined : rooms[room]?.centre;
    if (centre && centre.y * width + centre.x === cell) return cell;
  }
  return order.at(-1) as number;
}

export function placeStairs(floor: Floor, style: DungeonStyle): { entrance: Cell; exit: Cell } {
  const entrance = placeEntrance(floor);
  return { entrance: cellAt(floor, entrance), exit: cellAt(floor, placeExit(floor, style, entrance)) };
}
