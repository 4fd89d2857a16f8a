import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Floor, Room } from "./dungeon.js";
import type { DungeonStyle } from "./options.js";
import { createWalker } from "./walk.js";

const holdsAParty = ({ width, height }: Room): boolean => width >= 4 && height >= 4;

/** The place furthest from any start lies at one end of the dungeon, and the place furthest from that at the other. */
export function placeStairs(floor: Floor, style: DungeonStyle): { entrance: Cell; exit: Cell } {
  const { width, blocked, rooms } = floor;
  const { steps, walk } = createWalker(floor);
  const stepsTo = (cell: number): number => (steps[cell] as number) - 1;
  function furthest(among: readonly Room[]): number | undefined {
    let best: number | undefined;
    for (const { centre } of among) {
      const cell = centre.y * width + centre.x;
      if (best === undefined || stepsTo(cell) > stepsTo(best)) best = cell;
    }
    return best;
  }

  const oneEnd = walk(blocked.indexOf(0));
  const entrance = furthest(rooms.filter(holdsAParty)) ?? oneEnd;
  const otherEnd = walk(entrance);
  const lastRoom = furthest(rooms) ?? otherEnd;
  // A maze's few halls may all be near each other.
  const farEnough = style !== "maze" || 4 * stepsTo(lastRoom) >= 3 * stepsTo(otherEnd);
  return { entrance: cellAt(floor, entrance), exit: cellAt(floor, farEnough ? lastRoom : otherEnd) };
}
