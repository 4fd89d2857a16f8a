import { nextFloat, type Random } from "@gridcade/random";
import { Scratch } from "../scratch.js";

/** Where territories touch. Each border has a place to cross: `from` lies in its lower territory, `to` in the other. */
export interface Borders {
  readonly count: number;
  readonly lower: Int32Array;
  readonly higher: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** Territories that are each in one piece form a planar graph, which has fewer edges than this for each. */
const BORDERS_PER_TERRITORY = 3;

const crossingsScratch = new Scratch(Int32Array);
const slotsScratch = new Scratch(Int32Array);
const lowerScratch = new Scratch(Int32Array);
const higherScratch = new Scratch(Int32Array);
const fromScratch = new Scratch(Int32Array);
const toScratch = new Scratch(Int32Array);
const lengthsScratch = new Scratch(Int32Array);
const keptScratch = new Scratch(Int32Array);

/**
 * Lists each step from a row that changes territory, as twice its first index, plus 1 if it goes down, and gives their
 * number. It has no branch.
 */
function listCrossings(owners: Int32Array, stride: number, row: number, crossings: Int32Array): number {
  let count = 0;
  let owner = owners[row] as number;
  for (let here = row, end = row + stride; here < end; here++) {
    const right = owners[(here + 1) | 0] as number;
    const under = owners[(here + stride) | 0] as number;
    crossings[count] = here << 1;
    count = (count + areNeighbours(owner, right)) | 0;
    crossings[count] = (here << 1) | 1;
    count = (count + areNeighbours(owner, under)) | 0;
    owner = right;
  }
  return count;
}

/** 1 if two owners differ and neither is negative, else 0. */
const areNeighbours = (a: number, b: number): number => ((0 - (a ^ b)) & ~(a | b)) >>> 31;

/**
 * One border for each two territories that touch, crossed anywhere along it. `owners` holds each place's territory,
 * from 0 to `territories - 1`, inside a ring of negative numbers.
 */
export function findBorders(random: Random, owners: Int32Array, stride: number, territories: number): Borders {
  const most = BORDERS_PER_TERRITORY * territories;
  const lower = lowerScratch.lend(most);
  const higher = higherScratch.lend(most);
  const from = fromScratch.lend(most);
  const to = toScratch.lend(most);
  const lengths = lengthsScratch.lend(most).fill(0);
  // The length past which each crossing moves next.
  const keptUntil = keptScratch.lend(most).fill(0);
  const crossings = crossingsScratch.lend(2 * stride + 1);
  // A hash table of borders. Each territory has 16 slots side by side, so a large map is worked through in cache.
  const slots = slotsScratch.lend(territories << 4).fill(-1);
  let count = 0;
  for (let row = stride; row < owners.length - stride; row += stride) {
    const listed = listCrossings(owners, stride, row, crossings);
    for (let at = 0; at < listed; at++) {
      const crossing = crossings[at] as number;
      const here = crossing >> 1;
      const there = here + 1 + ((stride - 1) & (0 - (crossing & 1)));
      const own = owners[here] as number;
      const other = owners[there] as number;
      const ifSwapped = (other - own) >> 31;
      const a = own ^ ((own ^ other) & ifSwapped);
      const b = own ^ other ^ a;
      let slot = (a << 4) | (b & 15);
      let border = slots[slot] as number;
      while (border >= 0 && (higher[border] !== b || lower[border] !== a)) {
        if (++slot === slots.length) slot = 0;
        border = slots[slot] as number;
      }
      if (border < 0) {
        border = slots[slot] = count++;
        lower[border] = a;
        higher[border] = b;
      }
      // Reservoir sampling that draws how long to keep its choice, and so draws seldom.
      const length = ++(lengths[border] as number);
      if (length <= (keptUntil[border] as number)) continue;
      const swap = (here ^ there) & ifSwapped;
      from[border] = here ^ swap;
      to[border] = there ^ swap;
      keptUntil[border] = length / nextFloat(random, 0.001, 1);
    }
  }
  return { count, lower, higher, from, to };
}
