import type { Cell } from "@gridcade/grid-collision";
import type { Floor, Room } from "../dungeon.js";
import { beside } from "../walk.js";

/** Marks the cells that lie in some open 2 x 2 block; the other open cells are tunnels and nooks. */
function findWideCells(blocked: Uint8Array, width: number): Uint8Array {
  const wide = new Uint8Array(blocked.length);
  for (let cell = width; cell < blocked.length - width; cell++) {
    if (blocked[cell] || blocked[cell + 1] || blocked[cell + width] || blocked[cell + width + 1]) continue;
    wide[cell] = wide[cell + 1] = wide[cell + width] = wide[cell + width + 1] = 1;
  }
  return wide;
}

/** A chamber is the wide ground that its centre reaches without leaving its plot. */
export function findChambers(
  blocked: Uint8Array,
  width: number,
  plotOf: Int32Array,
  centres: readonly Cell[],
): Pick<Floor, "rooms" | "roomOf"> {
  const unclaimed = findWideCells(blocked, width);
  const roomOf = new Int32Array(blocked.length).fill(-1);
  const members: number[] = [];
  const rooms = centres.map((centre, index): Room => {
    let { x: left, x: right, y: top, y: bottom } = centre;
    let area = 1;
    members[0] = centre.y * width + centre.x;
    unclaimed[members[0]] = 0;
    for (let head = 0; head < area; head++) {
      const cell = members[head] as number;
      const y = (cell / width) | 0;
      roomOf[cell] = index;
      left = Math.min(left, cell - y * width);
      right = Math.max(right, cell - y * width);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      for (let side = 0; side < 4; side++) {
        const next = beside(cell, side, width);
        if (!unclaimed[next] || plotOf[next] !== index) continue;
        unclaimed[next] = 0;
        members[area++] = next;
      }
    }
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1, centre, area };
  });
  return { rooms, roomOf };
}
