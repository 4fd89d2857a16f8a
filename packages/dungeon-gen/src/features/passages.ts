import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Corridor, Floor } from "../dungeon.js";
import { beside } from "../walk.js";

/** Whether a cell is open, outside any room, and has rock on both sides; `across` is the step to one side. */
function isNarrow({ blocked, roomOf }: Floor, cell: number, across: number): boolean {
  return blocked[cell] === 0 && roomOf[cell] === -1 && blocked[cell - across] === 1 && blocked[cell + across] === 1;
}

export function findDoors(floor: Floor): Cell[] {
  const { width, blocked, roomOf } = floor;
  const isDoorway = (cell: number, along: number, across: number): boolean =>
    isNarrow(floor, cell, across) &&
    !blocked[cell - along] &&
    !blocked[cell + along] &&
    (roomOf[cell - along] !== -1 || roomOf[cell + along] !== -1);
  // A wall two cells thick between rooms gets one door, not two back to back.
  const isDoor = (cell: number, along: number, across: number): boolean =>
    isDoorway(cell, along, across) && !isDoorway(cell - along, along, across);
  const doors: Cell[] = [];
  for (let cell = 0; cell < blocked.length; cell++) {
    if (!blocked[cell] && (isDoor(cell, 1, width) || isDoor(cell, width, 1))) doors.push(cellAt(floor, cell));
  }
  return doors;
}

export function findCorridors(floor: Floor): Corridor[] {
  const { width, blocked } = floor;
  const corridors: Corridor[] = [];
  function follow(start: number, along: number, across: number): void {
    if (!isNarrow(floor, start, across) || isNarrow(floor, start - along, across)) return;
    let length = 1;
    while (isNarrow(floor, start + length * along, across)) length++;
    if (length < 2) return;
    corridors.push({ from: cellAt(floor, start), to: cellAt(floor, start + (length - 1) * along), length });
  }
  for (let cell = 0; cell < blocked.length; cell++) {
    if (blocked[cell]) continue;
    follow(cell, 1, width);
    follow(cell, width, 1);
  }
  return corridors;
}

export function findDeadEnds(floor: Floor): Cell[] {
  const { width, blocked } = floor;
  const deadEnds: Cell[] = [];
  for (let cell = 0; cell < blocked.length; cell++) {
    if (blocked[cell]) continue;
    let walls = 0;
    for (let side = 0; side < 4; side++) walls += blocked[beside(cell, side, width)] as number;
    if (walls === 3) deadEnds.push(cellAt(floor, cell));
  }
  return deadEnds;
}
