import { Scratch } from "./scratch.js";

/** It is good until the next walk. */
export interface Walk {
  /** The cells reached, nearest first. */
  readonly order: Int32Array;
  /** For each number of steps, how many cells are within it. */
  readonly within: readonly number[];
  /** 1 where a cell is solid or was reached. */
  readonly closed: Uint8Array;
}

const closedScratch = new Scratch(Uint8Array);
const queueScratch = new Scratch(Int32Array);

/**
 * Breadth-first search. It is much of the time that a dungeon takes, so unlike a general distance field it leans on the
 * solid border to check no bounds, and it has no branch to mispredict: every neighbour is written to the queue, and the
 * tail moves past the open ones.
 */
export function walk(blocked: Uint8Array, width: number, start: number): Walk {
  const closed = closedScratch.lend(blocked.length);
  closed.set(blocked);
  const queue = queueScratch.lend(blocked.length);
  const within: number[] = [];
  queue[0] = start;
  closed[start] = 1;
  let tail = 1;
  for (let head = 0; head < tail; ) {
    within.push(tail);
    for (const end = tail; head < end; head++) {
      const cell = queue[head] as number;
      const up = (cell - width) | 0;
      const right = (cell + 1) | 0;
      const down = (cell + width) | 0;
      const left = (cell - 1) | 0;
      // All four are read before anything is written, so that no read waits on a write.
      const afterUp = (tail + 1 - (closed[up] as number)) | 0;
      const afterRight = (afterUp + 1 - (closed[right] as number)) | 0;
      const afterDown = (afterRight + 1 - (closed[down] as number)) | 0;
      const afterLeft = (afterDown + 1 - (closed[left] as number)) | 0;
      closed[up] = closed[right] = closed[down] = closed[left] = 1;
      queue[tail] = up;
      queue[afterUp] = right;
      queue[afterRight] = down;
      queue[afterDown] = left;
      tail = afterLeft;
    }
  }
  return { order: queue.subarray(0, tail), within, closed };
}

/** The next index on a side: 0 is up, 1 right, 2 down and 3 left. */
export function beside(index: number, side: number, width: number): number {
  // With no branch, since sides are often drawn at random.
  const stride = width + ((1 - width) & (0 - (side & 1)));
  const ifBackward = (((side + 1) >> 1) & 1) - 1;
  return (index + ((stride ^ ifBackward) - ifBackward)) | 0;
}
