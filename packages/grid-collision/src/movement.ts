import { type Cell, cellIndex, checkGrid, checkIndex, checkWhole, type GridShape, uncheckedIndex } from "./grid.js";

/** One layer of a grid, which holds at most one thing in each cell. */
export interface Layer {
  /** For each cell, an index in `kinds`, or -1 where it is empty. It is read on each move, so it may change. */
  readonly cells: ArrayLike<number>;
  /** The tags of each kind of thing, in the game's own words. They are read when a mover is created. */
  readonly kinds: readonly (readonly string[])[];
}

/** A grid of layers, the lowest first. */
export interface LayeredGrid extends GridShape {
  readonly layers: readonly Layer[];
}

/** Something on one of these layers (by default any) with this tag (by default any thing at all). */
export interface Presence {
  readonly layers?: readonly number[];
  readonly tag?: string;
}

/** Where one kind of mover may go. */
export interface MovementRule {
  /** One of these must hold in a cell. With `absent`, it holds where there is no such thing. By default, all ground. */
  readonly underfoot?: readonly (Presence & { readonly absent?: boolean })[];
  readonly blockedBy?: readonly Presence[];
  /** Things with any of these tags never block. */
  readonly except?: readonly string[];
}

/** What one step comes to, and the cell that it is into. */
export interface Move extends Cell {
  /** `edge`: to or from a cell off a grid that does not wrap. */
  readonly outcome: "moved" | "met" | "no-footing" | "edge";
  /** The cell that was tried; -1 at an edge. */
  readonly index: number;
  /** What was met, on the highest layer that blocks; otherwise -1. */
  readonly layer: number;
  readonly kind: number;
}

/** A movement rule, bound to a grid. */
export interface Mover {
  /** False for -1, which `cellIndex` gives off the edge. */
  canEnter(index: number): boolean;
  /** What a step would come to. It changes nothing, and its result is reused by the next call. */
  move(x: number, y: number, byX: number, byY: number): Move;
  /** 1 for each cell that cannot be entered: the `blocked` of a pathfinder. */
  blocked(into?: Uint8Array): Uint8Array;
}

/** A layer, with a flag for each of its kinds. */
interface Test {
  readonly layer: number;
  cells: ArrayLike<number>;
  readonly matches: Uint8Array;
}

/**
 * Turns a rule into tables, so that a move is a few array reads.
 *
 * @example
 * const duck = createMover(grid, { underfoot: [{ layers: [1] }], blockedBy: [{ tag: "solid" }], except: ["water"] });
 * const { outcome, layer, kind } = duck.move(x, y, 1, 0);
 */
export function createMover(grid: LayeredGrid, { underfoot, blockedBy = [], except = [] }: MovementRule): Mover {
  checkGrid(grid, Object.fromEntries(grid.layers.map(({ cells }, layer) => [`layer ${layer}`, cells])));

  /** From the highest layer down, leaving out those on which nothing could match. */
  function testsFor(presences: readonly Presence[], excepted: readonly string[]): Test[] {
    for (const layer of presences.flatMap(({ layers = [] }) => layers)) {
      if (!grid.layers[layer])
        throw new RangeError(`a rule names layer ${layer}, and the grid has ${grid.layers.length}`);
    }
    const tests = grid.layers.map(({ cells, kinds }, layer) => {
      const here = presences.filter(({ layers }) => layers?.includes(layer) ?? true);
      const match = (tags: readonly string[]): boolean =>
        here.some(({ tag }) => tag === undefined || tags.includes(tag)) && !excepted.some((tag) => tags.includes(tag));
      return { layer, cells, matches: Uint8Array.from(kinds, (tags) => (match(tags) ? 1 : 0)) };
    });
    return tests.filter(({ matches }) => matches.includes(1)).reverse();
  }

  const blockers = testsFor(blockedBy, except);
  const footings = underfoot?.map((presence) => ({ tests: testsFor([presence], []), wanted: !presence.absent }));
  const result = { outcome: "moved" as Move["outcome"], x: 0, y: 0, index: 0, layer: -1, kind: -1 };

  const tests = [...blockers, ...(footings ?? []).flatMap((footing) => footing.tests)];

  /** Takes up any `cells` that have been replaced. */
  function refresh(): void {
    const { layers } = grid;
    for (const test of tests) {
      const cells = layers[test.layer]?.cells ?? [];
      if (cells === test.cells) continue;
      checkGrid(grid, { [`layer ${test.layer}`]: cells });
      test.cells = cells;
    }
  }

  function hasFooting(index: number): boolean {
    if (!footings) return true;
    for (const { tests, wanted } of footings) if ((firstMatch(tests, index) !== undefined) === wanted) return true;
    return false;
  }

  const isOpen = (index: number): boolean => hasFooting(index) && !firstMatch(blockers, index);

  return {
    canEnter(index) {
      if (index === -1) return false;
      checkIndex(grid, index);
      refresh();
      return isOpen(index);
    },
    move(x, y, byX, byY) {
      checkWhole(byX, byY);
      const index = cellIndex(grid, x, y) < 0 ? -1 : uncheckedIndex(grid, x + byX, y + byY);
      refresh();
      const met = index < 0 ? undefined : firstMatch(blockers, index);
      result.outcome = index < 0 ? "edge" : met ? "met" : hasFooting(index) ? "moved" : "no-footing";
      result.index = index;
      result.x = index < 0 ? x + byX : index % grid.width;
      result.y = index < 0 ? y + byY : (index / grid.width) | 0;
      result.layer = met?.layer ?? -1;
      result.kind = met?.cells[index] ?? -1;
      return result;
    },
    blocked(into = new Uint8Array(grid.width * grid.height)) {
      checkGrid(grid, { into });
      refresh();
      for (let index = 0; index < into.length; index++) into[index] = isOpen(index) ? 0 : 1;
      return into;
    },
  };
}

function firstMatch(tests: readonly Test[], index: number): Test | undefined {
  for (const test of tests) {
    const kind = test.cells[index] as number;
    if (kind >= 0 && test.matches[kind]) return test;
  }
  return undefined;
}
