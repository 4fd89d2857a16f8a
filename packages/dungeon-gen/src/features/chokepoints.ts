import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Floor } from "../dungeon.js";
import { beside } from "../walk.js";

/** The cut vertices of the open cells (Hopcroft and Tarjan), with a stack of its own: a path can be millions long. */
export function findChokepoints(floor: Floor): Cell[] {
  const { width, blocked } = floor;
  const depthOf = new Int32Array(blocked.length);
  const sidesTried = new Uint8Array(blocked.length);
  const cuts = new Uint8Array(blocked.length);
  // By depth, from 1: the cell on the search's path, and the least depth that it or anything under it touches.
  const path = new Int32Array(blocked.length);
  const highest = new Int32Array(blocked.length);

  const root = blocked.indexOf(0);
  let branchesOfRoot = 0;
  let depth = 1;
  path[1] = root;
  depthOf[root] = highest[1] = 1;
  while (depth > 0) {
    const cell = path[depth] as number;
    const side = sidesTried[cell] as number;
    if (side === 4) {
      const reach = highest[depth--] as number;
      if (depth === 1) branchesOfRoot++;
      else if (depth > 1 && reach >= depth) cuts[path[depth] as number] = 1;
      highest[depth] = Math.min(highest[depth] as number, reach);
      continue;
    }
    sidesTried[cell] = side + 1;
    const next = beside(cell, side, width);
    if (blocked[next]) continue;
    if (depthOf[next] === 0) {
      path[++depth] = next;
      depthOf[next] = highest[depth] = depth;
    } else {
      highest[depth] = Math.min(highest[depth] as number, depthOf[next] as number);
    }
  }
  if (branchesOfRoot > 1) cuts[root] = 1;

  const chokepoints: Cell[] = [];
  for (let cell = 0; cell < cuts.length; cell++) if (cuts[cell]) chokepoints.push(cellAt(floor, cell));
  return chokepoints;
}
