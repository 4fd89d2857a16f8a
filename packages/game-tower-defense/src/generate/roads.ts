import { chance, nextInt, pick, type Random } from "@gridcade/random";
import type { Direction, Segment } from "@gridcade/tdl-parser";

export const ROAD_SHAPES = ["switchbacks", "spiral", "straights", "meander", "horseshoe", "stairs"] as const;
export type RoadShape = (typeof ROAD_SHAPES)[number];

const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" } as const;

const go = (length: number, direction: Direction): Segment => ({ length, direction });

function switchbacks(random: Random): Segment[] {
  if (chance(random, 0.35)) {
    const [width, turn] = [nextInt(random, 8, 11), () => go(nextInt(random, 2, 4), "D")];
    const back = width - nextInt(random, 1, 3);
    return [go(width, "R"), turn(), go(back, "L"), turn(), go(back + nextInt(random, -2, 2), "R")];
  }
  const [lanes, height] = [nextInt(random, 4, 5), nextInt(random, 5, 7)];
  const path = [go(nextInt(random, 1, 2), "R")];
  for (let lane = 0, y = 0; lane < lanes; lane++) {
    const to = lane % 2 === 0 ? height - nextInt(random, 0, 1) : nextInt(random, 0, 2);
    path.push(go(Math.abs(to - y), to > y ? "D" : "U"), go(nextInt(random, 2, lanes === 4 ? 4 : 3), "R"));
    y = to;
  }
  return path;
}

function spiral(random: Random): Segment[] {
  const sides = [nextInt(random, 10, 12), nextInt(random, 6, 8)];
  const path: Segment[] = [];
  for (let turn = 0; turn < 6; turn++) {
    const length = (sides[turn % 2] as number) - (turn < 2 ? 0 : nextInt(random, 2, 3));
    if (length < 2) break;
    sides[turn % 2] = length;
    path.push(go(length, "RDLU"[turn % 4] as Direction));
  }
  return path;
}

/** Two long runs with little to choose between their tiles, and one bend that is worth fighting for. */
function straights(random: Random): Segment[] {
  const [before, after, depth] = [nextInt(random, 5, 8), nextInt(random, 5, 7), nextInt(random, 3, 6)];
  if (chance(random, 0.5)) {
    const back = go(depth + pick(random, [-1, 0, 1]), "U");
    return [go(before, "R"), go(depth, "D"), go(nextInt(random, 2, 3), "R"), back, go(after, "R")];
  }
  const back = nextInt(random, 3, 4);
  return [go(before + back, "R"), go(nextInt(random, 2, 3), "D"), go(back, "L"), go(3, "D"), go(after + 2, "R")];
}

function horseshoe(random: Random): Segment[] {
  const [width, height, dent] = [nextInt(random, 11, 13), nextInt(random, 6, 8), nextInt(random, 2, 4)];
  const [before, across] = [nextInt(random, 3, 5), nextInt(random, 2, 3)];
  const after = nextInt(random, 2, width - before - across);
  return [
    go(width, "R"),
    go(height, "D"),
    go(before, "L"),
    go(dent, "U"),
    go(across, "L"),
    go(dent, "D"),
    go(after, "L"),
  ];
}

/** Down into a valley, and up the other side. */
function stairs(random: Random): Segment[] {
  const flight = (direction: Direction, steps: number): Segment[] =>
    Array.from({ length: steps }, () => [go(nextInt(random, 2, 3), direction), go(nextInt(random, 2, 3), "R")]).flat();
  return [...flight("D", 3), ...flight("U", nextInt(random, 2, 3))];
}

/** A walk that never meets itself, over a grid of crossings that lie two or three tiles apart. */
function meander(random: Random): Segment[] {
  const lines = (count: number): number[] => {
    let at = 0;
    return Array.from({ length: count }, () => (at += nextInt(random, 2, 3)));
  };
  const [columns, rows] = [lines(6), lines(4)];
  const steps = nextInt(random, 13, 16);
  for (;;) {
    let [column, row] = [0, nextInt(random, 0, rows.length - 1)];
    const seen = new Set([`${column} ${row}`]);
    const path: Segment[] = [];
    while (seen.size <= steps) {
      const ways = (
        [
          ["R", column + 1, row],
          ["L", column - 1, row],
          ["D", column, row + 1],
          ["U", column, row - 1],
        ] as const
      ).filter(([, x, y]) => columns[x] && rows[y] && !seen.has(`${x} ${y}`));
      if (ways.length === 0) break;
      const [direction, x, y] = pick(random, ways);
      const apart = (lines: number[], a: number, b: number): number =>
        Math.abs((lines[a] as number) - (lines[b] as number));
      const length = apart(columns, x, column) + apart(rows, y, row);
      const last = path.at(-1);
      if (last?.direction === direction) last.length += length;
      else path.push(go(length, direction));
      [column, row] = [x, y];
      seen.add(`${x} ${y}`);
    }
    if (seen.size > steps && column >= columns.length - 2) return path;
  }
}

const SHAPES = { switchbacks, spiral, straights, meander, horseshoe, stairs };

/** A road that fits a phone's screen, with grass between any two of its stretches. */
export function drawRoad(shape: RoadShape, random: Random): Segment[] {
  const flipped = `${chance(random, 0.3) ? "LR" : ""}${chance(random, 0.5) ? "UD" : ""}`;
  const path = SHAPES[shape](random).map(({ length, direction }) =>
    go(length, flipped.includes(direction) ? OPPOSITE[direction] : direction),
  );
  // A spiral always winds in to the keep.
  return shape !== "spiral" && chance(random, 0.5) ? path.reverse() : path;
}
