export interface Walk {
  /** The cells reached, nearest first. */
  readonly order: Int32Array;
  /** For each number of steps, how many cells are within it. */
  readonly within: readonly number[];
  /** 1 where a cell is solid or was reached. */
  readonly closed: Uint8Array;
}

/**
 * Breadth-first search. It is much of the time that a dungeon takes, so unlike a general distance field it leans on the
 * solid border to check no bounds, and it has no branch to mispredict: every neighbour is written to the queue, and the
 * tail moves past the open ones.
 */
export function walk(blocked: Uint8Array, width: number, start: number): Walk {
  const closed = blocked.slice();
  const queue = new Int32Array(blocked.length);
  const within: number[] = [];
  queue[0] = start;
  closed[start] = 1;
  let tail = 1;
  for (let head = 0; head < tail; ) {
    within.push(tail);
    for (const end = tail; head < end; head++) {
      const cell = queue[head] as number;
      tail = offer(closed, queue, tail, cell - width);
      tail = offer(closed, queue, tail, cell + 1);
      tail = offer(closed, queue, tail, cell + width);
      tail = offer(closed, queue, tail, cell - 1);
    }
  }
  return { order: queue.subarray(0, tail), within, closed };
}

function offer(closed: Uint8Array, queue: Int32Array, tail: number, cell: number): number {
  const wasClosed = closed[cell] as number;
  closed[cell] = 1;
  queue[tail] = cell;
  return tail + 1 - wasClosed;
}

/** The next index on a side: 0 is up, 1 right, 2 down and 3 left. */
export function beside(index: number, side: number, width: number): number {
  return side & 1 ? index + 2 - side : index + (side - 1) * width;
}
