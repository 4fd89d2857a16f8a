import { type Cell, cellAt } from "@gridcade/grid-collision";
import { nextFloat, type Random } from "@gridcade/random";
import type { Floor, Rectangle } from "../dungeon.js";
import { below } from "../layout/draws.js";
import { chooseLinks } from "../layout/links.js";
import { cutPlots, paint } from "../layout/plots.js";
import type { Settings } from "../options.js";
import { createWalker } from "../walk.js";
import { findChambers } from "./chambers.js";

/** The cells of map for each chamber, as a multiple of the square of `roomSize`. */
const MAP_PER_CHAMBER = 4.6;
/** The chance of rock in the middle of a plot, and what it gains by the plot's edge. */
const ROCK_IN_MIDDLE = 0.2;
const ROCK_GAIN = 0.5;
const SMOOTHINGS = 3;

/**
 * Noise that is thinner in the middle of each plot, smoothed into chambers by a cellular automaton. The tunnels are
 * laid first and held open, so the caves are connected by construction and their mouths wear smooth.
 */
export function digCaves({ width, height, loops, roomSize }: Settings, random: Random): Floor {
  const cells = width * height;
  const inside = { x: 1, y: 1, width: width - 2, height: height - 2 };
  const count = Math.floor(cells / (MAP_PER_CHAMBER * roomSize * roomSize)) + 1;
  const plots = cutPlots(random, inside, Math.max(2, count), 6);
  const plotOf = new Int32Array(cells).fill(-1);
  const blocked = new Uint8Array(cells).fill(1);
  const mayClose = new Uint8Array(cells).fill(1);
  const centres = plots.map((plot, index) => {
    paint(plotOf, width, plot, index);
    return scatterRock(random, blocked, width, plot);
  });

  for (const { x, y } of centres) {
    paint(mayClose, width, { x: x - 2, y: y - 1, width: 5, height: 3 }, 0);
    paint(mayClose, width, { x: x - 1, y: y - 2, width: 3, height: 5 }, 0);
  }
  for (const { a, b, from, to } of chooseLinks(random, plotOf, width, plots.length, loops)) {
    wander(random, mayClose, width, cellAt({ width, height }, from), centres[a] as Cell);
    wander(random, mayClose, width, cellAt({ width, height }, to), centres[b] as Cell);
  }
  smooth(blocked, mayClose, width, height);

  const { steps, walk } = createWalker({ width, blocked });
  walk(mayClose.indexOf(0));
  for (let cell = 0; cell < cells; cell++) blocked[cell] = steps[cell] === 0 ? 1 : 0;
  return { width, height, blocked, ...findChambers(blocked, width, plotOf, centres) };
}

/** Fills a plot with noise, and gives the cell around which it is thinnest. */
function scatterRock(random: Random, blocked: Uint8Array, stride: number, plot: Rectangle): Cell {
  const middle = (start: number, size: number): number =>
    start + Math.max(2, Math.min(size - 3, Math.floor(size * nextFloat(random, 0.35, 0.65))));
  const centre = { x: middle(plot.x, plot.width), y: middle(plot.y, plot.height) };
  for (let y = plot.y; y < plot.y + plot.height; y++) {
    const down = (2 * (y - centre.y)) / plot.height;
    for (let x = plot.x; x < plot.x + plot.width; x++) {
      const across = (2 * (x - centre.x)) / plot.width;
      blocked[y * stride + x] = Number(
        nextFloat(random) < ROCK_IN_MIDDLE + ROCK_GAIN * (across * across + down * down),
      );
    }
  }
  return centre;
}

/** A crooked way between two cells, which never leaves the rectangle that they span. */
function wander(random: Random, mayClose: Uint8Array, stride: number, from: Cell, to: Cell): void {
  let { x, y } = from;
  mayClose[y * stride + x] = 0;
  while (x !== to.x || y !== to.y) {
    const across = Math.abs(to.x - x);
    if (below(random, across + Math.abs(to.y - y)) < across) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    mayClose[y * stride + x] = 0;
  }
}

/** Each cell becomes what most of its 3 x 3 block is, several times over. */
function smooth(blocked: Uint8Array, mayClose: Uint8Array, width: number, height: number): void {
  for (let cell = 0; cell < blocked.length; cell++)
    blocked[cell] = (blocked[cell] as number) & (mayClose[cell] as number);
  const before = new Uint8Array(blocked.length);
  const column = (cell: number): number =>
    (before[cell - width] as number) + (before[cell] as number) + (before[cell + width] as number);
  for (let round = 0; round < SMOOTHINGS; round++) {
    before.set(blocked);
    for (let row = width; row < width * (height - 1); row += width) {
      let left = column(row);
      let middle = column(row + 1);
      for (let cell = row + 1; cell < row + width - 1; cell++) {
        const right = column(cell + 1);
        blocked[cell] = Number(left + middle + right >= 5) & (mayClose[cell] as number);
        left = middle;
        middle = right;
      }
    }
  }
}
