import { createRequire } from "node:module";
import EasyStar from "easystarjs";
import ndarray from "ndarray";
import PF from "pathfinding";
import type { Ground, Query } from "./grid-maps.js";

/** A peer, set up for one map. */
export interface PathPeer {
  /** What must be done between two searches, and is not timed. */
  reset?(): void;
  /** Every cell of the path. */
  find(query: Query): number[][] | { x: number; y: number }[];
}

const linesOf = (cells: Uint8Array, width: number): number[][] =>
  Array.from({ length: cells.length / width }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);

/**
 * A search spoils a PathFinding.js grid. Its manual says to clone one each time; wiping the nodes suits it better, as
 * that leaves no garbage to be collected while it is timed.
 */
function pathfindingJs(ground: Ground, finder: Pick<PF.Finder, "findPath">): PathPeer {
  const grid = new PF.Grid(linesOf(ground.blocked, ground.width));
  const nodes = (grid as unknown as { nodes: Record<string, unknown>[][] }).nodes.flat();
  return {
    reset() {
      for (const node of nodes) {
        node.g = node.h = node.f = 0;
        node.opened = node.closed = false;
        node.parent = null;
      }
    },
    find: ({ from, to }) => finder.findPath(from.x, from.y, to.x, to.y, grid),
  };
}

/** A tile's number is its cost, and 0 is a wall. */
export function easyStar(ground: Ground, diagonal: boolean): PathPeer {
  const { width, blocked, costs } = ground;
  const tiles = blocked.map((closed, cell) => (closed ? 0 : (costs?.[cell] ?? 1)));
  const open = [...new Set(tiles)].filter((tile) => tile > 0).sort();
  const finder = new EasyStar.js();
  finder.setGrid(linesOf(tiles, width));
  finder.setAcceptableTiles(open);
  for (const tile of open) finder.setTileCost(tile, tile);
  if (diagonal) finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return {
    find({ from, to }) {
      let found: { x: number; y: number }[] = [];
      finder.findPath(from.x, from.y, to.x, to.y, (path) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
  };
}

export type Peers = Record<string, (ground: Ground, diagonal: boolean) => PathPeer>;

const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;

export const EIGHT_WAY_PEERS: Peers = {
  "`pathfinding` jump point": (ground) =>
    pathfindingJs(
      ground,
      PF.JumpPointFinder({ diagonalMovement: OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile }),
    ),
};

export const FOUR_WAY_PEERS: Peers = {
  "`pathfinding` jump point": (ground) => pathfindingJs(ground, PF.JumpPointFinder({ diagonalMovement: Never })),
  "`pathfinding` A*": (ground) => pathfindingJs(ground, new PF.AStarFinder({ diagonalMovement: Never })),
  "`pathfinding` breadth first": (ground) =>
    pathfindingJs(ground, new PF.BreadthFirstFinder({ diagonalMovement: Never })),
  "`easystarjs`": easyStar,
};

interface L1Planner {
  search(x: number, y: number, toX: number, toY: number, corners: number[]): number;
}

const createPlanner: (grid: ndarray.NdArray) => L1Planner = createRequire(import.meta.url)("l1-path-finder");

/** Preprocesses a map, and gives each query's cost. It lists a path's corners only, where we list every cell. */
export function l1Costs({ width, height, blocked }: Ground, queries: readonly Query[]): number[] {
  const planner = createPlanner(ndarray(blocked, [height, width]));
  return queries.map(({ from, to }) => planner.search(from.y, from.x, to.y, to.x, []));
}
