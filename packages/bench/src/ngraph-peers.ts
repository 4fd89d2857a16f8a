import { type Cell, cellAt, cellIndex } from "@gridcade/grid-collision";
import createGraph, { type Graph } from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import type { Ground } from "./grid-maps.js";
import type { Peers } from "./path-peers.js";

/** Half of the steps; the others are these, backward. */
const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** A node for each open cell, and a link that holds its length for each step, both ways where `oriented`. */
function graphOf(ground: Ground, diagonal: boolean, oriented: boolean): Graph<Cell, number> {
  const graph = createGraph<Cell, number>();
  const isOpen = (x: number, y: number): boolean => ground.blocked[cellIndex(ground, x, y)] === 0;
  const open = [...ground.blocked.keys()].filter((cell) => !ground.blocked[cell]);
  for (const cell of open) graph.addNode(cell, cellAt(ground, cell));
  for (const cell of open) {
    const { x, y } = cellAt(ground, cell);
    for (const [byX, byY] of STEPS.slice(0, diagonal ? 4 : 2)) {
      if (!(isOpen(x + byX, y + byY) && isOpen(x + byX, y) && isOpen(x, y + byY))) continue;
      const [next, length] = [cellIndex(ground, x + byX, y + byY), Math.hypot(byX, byY)];
      graph.addLink(cell, next, length);
      if (oriented) graph.addLink(next, cell, length);
    }
  }
  return graph;
}

/**
 * The two finders of ngraph.path that give the cheapest path, with our own estimate. They share one graph, which takes
 * seconds to build and serves any costs on these walls. A step pays for the cell that it enters, so with diagonals
 * costs need an oriented graph. Without, the mean of a link's two ends gives the same paths from half the links.
 */
export function ngraphPeers(walls: Ground, diagonal: boolean, oriented: boolean): Peers {
  const { width, height, wrap } = walls;
  const graph = graphOf(walls, diagonal, oriented);
  const apart = (by: number, size: number): number => (wrap ? Math.min(by, size - by) : by);
  const peerOf =
    (search: typeof nba): Peers[string] =>
    ({ costs }) => {
      const finder = search(graph, {
        oriented,
        distance(_from, _to, { fromId, toId, data: length }) {
          if (!costs) return length;
          const entered = costs[toId as number] as number;
          return length * (oriented ? entered : (entered + (costs[fromId as number] as number)) / 2);
        },
        heuristic({ data: from }, { data: to }) {
          const across = apart(Math.abs(from.x - to.x), width);
          const down = apart(Math.abs(from.y - to.y), height);
          return across + down + (diagonal ? (Math.SQRT2 - 2) * Math.min(across, down) : 0);
        },
      });
      return {
        find: ({ from, to }) =>
          finder
            .find(from.y * width + from.x, to.y * width + to.x)
            .map(({ data }) => data)
            .reverse(),
      };
    };
  return { "`ngraph.path` NBA*": peerOf(nba), "`ngraph.path` A*": peerOf(aStar) };
}
