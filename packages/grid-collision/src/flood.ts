import {
  type BlockedGrid,
  type Cell,
  checkGrid,
  type GridShape,
  indexOfCell,
  STEP_X,
  STEP_Y,
  uncheckedIndex,
} from "./grid.js";
import { Ground } from "./ground.js";
import { Stamps } from "./stamps.js";

/** A flood fill, whose buffers serve every call. */
export interface Flood {
  /**
   * The indices of the cells that are joined to `from`, 4-way, through cells for which `inside` holds; nearest first.
   * `inside` is asked once a cell. The array is reused by the next call.
   */
  fill(from: Cell, inside: (index: number) => boolean): Int32Array;
}

/** Flood fill with a queue, so that no size of grid can overflow the stack. */
export function createFlood(grid: GridShape): Flood {
  checkGrid(grid);
  const { width, height } = grid;
  const queue = new Int32Array(width * height);
  const asked = new Stamps(width * height);
  return {
    fill(from, inside) {
      let tail = 0;
      const offer = (cell: number): void => {
        if (cell < 0 || asked.has(cell)) return;
        asked.add(cell);
        if (inside(cell)) queue[tail++] = cell;
      };
      asked.clear();
      offer(indexOfCell(grid, from));
      for (let head = 0; head < tail; head++) {
        const cell = queue[head] as number;
        const y = (cell / width) | 0;
        for (let side = 0; side < 4; side++) {
          offer(uncheckedIndex(grid, cell - y * width + (STEP_X[side] as number), y + (STEP_Y[side] as number)));
        }
      }
      return queue.subarray(0, tail);
    },
  };
}

/** The parts of a grid that no walk joins. */
export interface Regions {
  /** For each cell, its region, from 0 in the order of the grid; -1 where it is closed. */
  readonly labels: Int32Array;
  /** How many cells each region has. */
  readonly sizes: number[];
  /** Labels the grid again, after it has changed. */
  compute(): void;
}

/** The connected parts of a grid's open cells. Diagonal steps that cut no corner join nothing more. */
export function findRegions(grid: BlockedGrid): Regions {
  const ground = new Ground(grid);
  const { width, height } = ground;
  const flood = createFlood(ground);
  const labels = new Int32Array(width * height);
  const sizes: number[] = [];
  const isOpen = (cell: number): boolean => !ground.blocked[cell];

  function compute(): void {
    ground.refresh();
    const { blocked } = ground;
    labels.fill(-1);
    sizes.length = 0;
    for (let cell = 0; cell < labels.length; cell++) {
      if (blocked[cell] || labels[cell] !== -1) continue;
      const members = flood.fill({ x: cell % width, y: (cell / width) | 0 }, isOpen);
      for (const member of members) labels[member] = sizes.length;
      sizes.push(members.length);
    }
  }

  compute();
  return { labels, sizes, compute };
}
