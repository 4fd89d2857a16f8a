import type { Floor } from "./dungeon.js";

export interface Walker {
  /** After `walk`, each open cell's steps from the start, plus one. It is 0 where the walk did not come. */
  readonly steps: Int32Array;
  /** Walks everywhere from a cell, and gives the cell that it reached last. */
  walk(start: number): number;
}

/**
 * Breadth-first search. It leans on the solid border to check no bounds, which a general distance field cannot, and it
 * is much of the time that a dungeon takes.
 */
export function createWalker({ width, blocked }: Pick<Floor, "width" | "blocked">): Walker {
  const steps = new Int32Array(blocked.length);
  const queue = new Int32Array(blocked.length);
  return { steps, walk: (start) => spread(width, blocked, steps.fill(0), queue, start) };
}

function spread(width: number, blocked: Uint8Array, steps: Int32Array, queue: Int32Array, start: number): number {
  let tail = 1;
  queue[0] = start;
  steps[start] = 1;
  for (let head = 0; head < tail; head++) {
    const cell = queue[head] as number;
    const further = (steps[cell] as number) + 1;
    for (let side = 0; side < 4; side++) {
      const next = beside(cell, side, width);
      if (blocked[next] !== 0 || steps[next] !== 0) continue;
      steps[next] = further;
      queue[tail++] = next;
    }
  }
  return queue[tail - 1] as number;
}

/** The next index on a side: 0 is up, 1 right, 2 down and 3 left. */
export function beside(index: number, side: number, width: number): number {
  return side & 1 ? index + 2 - side : index + (side - 1) * width;
}
