import { hasLineOfSight } from "../index.js";

// The search that stored replays were played with, in its plainest form. What it gives must never change.

const STEPS = ["0,-1", "1,0", "0,1", "-1,0", "1,-1", "1,1", "-1,1", "-1,-1"].map((step) => step.split(",").map(Number));

function push(heap, entry) {
  for (let at = heap.push(entry) - 1; at > 0 && heap[(at - 1) >> 1].key >= entry.key; at = (at - 1) >> 1) {
    [heap[at], heap[(at - 1) >> 1]] = [heap[(at - 1) >> 1], entry];
  }
}

function pop(heap) {
  const [top, moved] = [heap[0], heap.pop()];
  for (let at = 0; at < heap.length; ) {
    const child = heap[2 * at + 2]?.key < heap[2 * at + 1]?.key ? 2 * at + 2 : 2 * at + 1;
    const sinks = heap[child]?.key <= moved.key;
    heap[at] = sinks ? heap[child] : moved;
    at = sinks ? child : heap.length;
  }
  return top;
}

function offsets({ width, height, wrap }, from, to) {
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  return wrap ? [Math.min(across, width - across), Math.min(down, height - down)] : [across, down];
}

/** Each cell as A* settles it, with its cost, its parent and its distance from the goal. */
function* settling(grid, diagonal, from, to, saving) {
  const { width, height, wrap, blocked, costs } = grid;
  const [heap, best, settled] = [[], new Map(), new Set()];
  const openAt = (x, y) => {
    const cell = wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
    const isOn = cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    return isOn && !blocked[cell.y * width + cell.x] ? cell : undefined;
  };
  const reach = (cell, cost, parent) => {
    const index = cell.y * width + cell.x;
    if (settled.has(index) || cost >= best.get(index)?.cost) return;
    const [across, down] = offsets(grid, cell, to);
    const distance = across + down + (diagonal ? (Math.SQRT2 - 2) * Math.min(across, down) : 0);
    best.set(index, { cell, cost, parent, distance });
    push(heap, { index, key: cost + Math.max(distance - saving, 0) });
  };
  for (reach(from, 0); heap.length > 0; ) {
    const { index } = pop(heap);
    if (settled.has(index)) continue;
    settled.add(index);
    const node = best.get(index);
    yield node;
    const { x, y } = node.cell;
    for (const [byX, byY] of STEPS.slice(0, diagonal ? 8 : 4)) {
      const [next, slanted] = [openAt(x + byX, y + byY), byX !== 0 && byY !== 0];
      if (!next || (slanted && !(openAt(x + byX, y) && openAt(x, y + byY)))) continue;
      reach(next, node.cost + (slanted ? Math.SQRT2 : 1) * (costs?.[next.y * width + next.x] ?? 1), node);
    }
  }
}

function pathTo(end) {
  const cells = [];
  for (let node = end; node; node = node.parent) cells.unshift(node.cell);
  return { cost: end.cost, cells };
}

export function plainApproach(grid, diagonal, from, to, limit = Number.POSITIVE_INFINITY) {
  let [nearest, left] = [undefined, limit];
  for (const node of settling(grid, diagonal, from, to, 0)) {
    if (!nearest || node.distance < nearest.distance) nearest = node;
    if (node.distance === 0 || --left <= 0) break;
  }
  return pathTo(nearest);
}

export function plainFind(grid, diagonal, from, to, { within = 0, inSight = false } = {}) {
  if (grid.blocked[from.y * grid.width + from.x]) return undefined;
  const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
  for (const node of settling(grid, diagonal, from, to, within * (diagonal ? 1.0824 : 1.4143))) {
    const [across, down] = offsets(grid, node.cell, to);
    if (Math.sqrt(across * across + down * down) > within) continue;
    if (!inSight || hasLineOfSight(grid, centre(node.cell), centre(to))) return pathTo(node);
  }
  return undefined;
}
