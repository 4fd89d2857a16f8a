import { type Cell, cellAt } from "@gridcade/grid-collision";
import { chance, nextFloat, type Random } from "@gridcade/random";
import type { Floor, Rectangle } from "../dungeon.js";
import { findBorders } from "../layout/borders.js";
import { chooseLinks } from "../layout/links.js";
import { cutPlots, paint } from "../layout/plots.js";
import type { Settings } from "../options.js";
import { walk } from "../walk.js";
import { findChambers } from "./chambers.js";
import { digCrawl, digGap, digNooks } from "./tunnels.js";

/** The cells of map for each chamber, as a multiple of the square of `roomSize`. */
const MAP_PER_CHAMBER = 4.6;
/** The chance of rock in the middle of a plot, and what it gains by the plot's edge. */
const ROCK_IN_MIDDLE = 0.24;
const ROCK_GAIN = 0.3;
const SMOOTHINGS = 2;
/** The share of the ways between chambers that are broad gaps; the rest are crawls, one cell wide. */
const GAPS = 0.55;
const NOOKS_PER_CHAMBER = 0.6;

/**
 * Noise that is thinner in the middle of each plot, smoothed into chambers by a cellular automaton, with a seam of rock
 * between plots. Tunnels then join the chambers' centres, so the caves are connected by construction.
 */
export function digCaves({ width, height, loops, roomSize }: Settings, random: Random): Floor {
  const shape = { width, height };
  const cells = width * height;
  const count = Math.floor(cells / (MAP_PER_CHAMBER * roomSize * roomSize)) + 1;
  const plots = cutPlots(random, { x: 1, y: 1, width: width - 2, height: height - 2 }, Math.max(2, count), 7);
  const plotOf = new Int32Array(cells).fill(-1);
  const blocked = new Uint8Array(cells).fill(1);
  const seams = new Uint8Array(cells).fill(1);
  const centres = plots.map((plot, index) => {
    paint(plotOf, width, plot, index);
    // The border does for a seam on the last plots.
    const ground = {
      x: plot.x,
      y: plot.y,
      width: plot.x + plot.width < width - 1 ? plot.width - 1 : plot.width,
      height: plot.y + plot.height < height - 1 ? plot.height - 1 : plot.height,
    };
    paint(seams, width, ground, 0);
    return scatterRock(random, blocked, width, ground);
  });
  for (let round = 0; round < SMOOTHINGS; round++) smooth(blocked, seams, width);

  for (const { x, y } of centres) {
    paint(blocked, width, { x: x - 2, y: y - 1, width: 5, height: 3 }, 0);
    paint(blocked, width, { x: x - 1, y: y - 2, width: 3, height: 5 }, 0);
  }
  const borders = findBorders(random, plotOf, width, plots.length);
  for (const border of chooseLinks(random, borders, plots.length, loops)) {
    const a = centres[borders.lower[border] as number] as Cell;
    const b = centres[borders.higher[border] as number] as Cell;
    if (chance(random, GAPS)) {
      digGap(random, blocked, width, a, b);
      continue;
    }
    const from = borders.from[border] as number;
    const to = borders.to[border] as number;
    const upright = Math.abs(from - to) > 1;
    digCrawl(random, blocked, width, cellAt(shape, from), a, upright);
    digCrawl(random, blocked, width, cellAt(shape, to), b, upright);
  }

  const first = centres[0] as Cell;
  fillPockets(blocked, width, first.y * width + first.x);
  digNooks(random, blocked, plotOf, width, Math.ceil(plots.length * NOOKS_PER_CHAMBER));
  return { width, height, blocked, ...findChambers(blocked, width, plotOf, centres) };
}

function nearMiddle(random: Random, start: number, size: number): number {
  return start + Math.max(2, Math.min(size - 3, Math.floor(size * nextFloat(random, 0.3, 0.7))));
}

/** Fills some ground with noise, and gives the cell around which it is thinnest. */
function scatterRock(random: Random, blocked: Uint8Array, stride: number, ground: Rectangle): Cell {
  const centre = { x: nearMiddle(random, ground.x, ground.width), y: nearMiddle(random, ground.y, ground.height) };
  for (let y = ground.y; y < ground.y + ground.height; y++) {
    const down = (2 * (y - centre.y)) / ground.height;
    for (let x = ground.x; x < ground.x + ground.width; x++) {
      const across = (2 * (x - centre.x)) / ground.width;
      const rock = ROCK_IN_MIDDLE + ROCK_GAIN * (across * across + down * down);
      blocked[y * stride + x] = Number(nextFloat(random) < rock);
    }
  }
  return centre;
}

/** Each cell off the seams becomes what most of its 3 x 3 block is. */
function smooth(blocked: Uint8Array, seams: Uint8Array, width: number): void {
  const before = blocked.slice();
  let left = 3;
  let middle = 3;
  // Rows run into each other at the border, which is all seam.
  for (let cell = width; cell < blocked.length - width - 1; cell++) {
    const next = cell + 1;
    const right = (before[next - width] as number) + (before[next] as number) + (before[next + width] as number);
    blocked[cell] = Number(left + middle + right >= 5) | (seams[cell] as number);
    left = middle;
    middle = right;
  }
}

function fillPockets(blocked: Uint8Array, width: number, start: number): void {
  const { closed } = walk(blocked, width, start);
  for (let cell = closed.indexOf(0); cell >= 0; cell = closed.indexOf(0, cell + 1)) blocked[cell] = 1;
}
