import type { Cell } from "@gridcade/grid-collision";
import type { Random } from "@gridcade/random";
import { below } from "../layout/draws.js";
import { beside } from "../walk.js";

/** A ragged way between two centres, which are far enough from the border for its brush. */
export function digGap(random: Random, blocked: Uint8Array, stride: number, from: Cell, to: Cell): void {
  let { x, y } = from;
  while (x !== to.x || y !== to.y) {
    const down = Math.abs(to.y - y);
    if (below(random, down + Math.abs(to.x - x)) < down) y += Math.sign(to.y - y);
    else x += Math.sign(to.x - x);
    const corner = (y - below(random, 2)) * stride + x - below(random, 2);
    blocked[corner] = blocked[corner + 1] = blocked[corner + stride] = blocked[corner + stride + 1] = 0;
  }
}

/** A crooked way that never leaves the rectangle between its ends. It starts by leading away from the seam. */
export function digCrawl(
  random: Random,
  blocked: Uint8Array,
  stride: number,
  from: Cell,
  to: Cell,
  upright: boolean,
): void {
  let { x, y } = from;
  let goesDown = upright;
  blocked[y * stride + x] = 0;
  while (x !== to.x || y !== to.y) {
    if (goesDown) y += Math.sign(to.y - y);
    else x += Math.sign(to.x - x);
    blocked[y * stride + x] = 0;
    const down = Math.abs(to.y - y);
    if (below(random, 2) === 0) goesDown = below(random, down + Math.abs(to.x - x)) < down;
  }
}

/** Short cracks in the walls, which break through nowhere: smoothing leaves no dead end of its own. */
export function digNooks(random: Random, blocked: Uint8Array, plotOf: Int32Array, width: number, count: number): void {
  function isDeep(cell: number, side: number): boolean {
    if (!blocked[cell]) return false;
    const ahead = beside(cell, side, width);
    const across = side & 1 ? width : 1;
    if (!blocked[cell - across] || !blocked[cell + across]) return false;
    if (!blocked[ahead - across] || !blocked[ahead] || !blocked[ahead + across]) return false;
    // Last, since on a large map it is the furthest from the cache.
    return plotOf[cell] !== -1;
  }
  for (let left = count, tries = 100 * count; left > 0 && tries > 0; tries--) {
    let cell = below(random, blocked.length);
    const side = below(random, 4);
    if (blocked[cell] || !isDeep(beside(cell, side, width), side)) continue;
    left--;
    for (let length = 2 + below(random, 2); length > 0 && isDeep(beside(cell, side, width), side); length--) {
      cell = beside(cell, side, width);
      blocked[cell] = 0;
    }
  }
}
