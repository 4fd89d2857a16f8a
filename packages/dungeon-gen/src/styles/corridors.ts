import type { Random } from "@gridcade/random";
import { findBorders } from "../layout/borders.js";
import type { Lattice } from "../layout/lattice.js";
import { chooseLinks } from "../layout/links.js";
import { Scratch } from "../scratch.js";
import { beside } from "../walk.js";

/** A claim is a room's index plus this for each step to it, so the least claim is the nearest room's. */
const STEP = 1 << 17;
const UNCLAIMED = (1 << 29) - 1;

const claimsScratch = new Scratch(Int32Array);
const ownersScratch = new Scratch(Int32Array);
const crossedScratch = new Scratch(Uint8Array);

/** `Math.min` with no branch to mispredict. */
function least(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
}

/** A distance transform in two sweeps, which reads memory in order as a flood does not. */
function claimNodes({ nodes, stride, area }: Lattice): { claims: Int32Array; owners: Int32Array } {
  const claims = claimsScratch.lend(nodes.length).fill(UNCLAIMED);
  const owners = ownersScratch.lend(nodes.length).fill(-1);
  const { width, height } = area;
  // As locals these stay in registers, whatever a bundler makes of a module's constants.
  const step = STEP | 0;
  const unclaimed = UNCLAIMED | 0;
  for (let row = stride; row <= height * stride; row += stride) {
    let claim = unclaimed;
    for (let node = row + 1, last = row + width; node <= last; node++) {
      // Rock is -1, which the mask turns into no claim.
      const own = (nodes[node] as number) & unclaimed;
      claim = least(least(own, ((claims[(node - stride) | 0] as number) + step) | 0), (claim + step) | 0);
      claims[node] = claim;
    }
  }
  for (let row = height * stride; row > 0; row -= stride) {
    let claim = unclaimed;
    for (let node = row + width; node > row; node--) {
      const own = claims[node] as number;
      claim = least(least(own, ((claims[(node + stride) | 0] as number) + step) | 0), (claim + step) | 0);
      claims[node] = claim;
      owners[node] = claim & (step - 1);
    }
  }
  return { claims, owners };
}

/** Digs from a node to the room that claims it, turning only when it must. */
function digHome(lattice: Lattice, claims: Int32Array, start: number, heading: number): void {
  const { stride } = lattice;
  let side = heading;
  let node = start;
  for (let nearer = (claims[start] as number) - STEP; nearer >= 0; nearer -= STEP) {
    let next = beside(node, side, stride);
    while (claims[next] !== nearer) {
      side = (side + 1) & 3;
      next = beside(node, side, stride);
    }
    lattice.dig(node, next);
    node = next;
  }
}

/**
 * Every room claims the rock nearest to it. A corridor starts where two claims meet and stays inside them, so it never
 * cuts through a third room.
 */
export function digCorridors(lattice: Lattice, random: Random, loops: number): void {
  const { claims, owners } = claimNodes(lattice);
  const { length: rooms } = lattice.floor.rooms;
  const borders = findBorders(random, owners, lattice.stride, rooms);
  const links = chooseLinks(random, borders, rooms, loops);
  // Any order digs the same corridors, and from the top down a large map stays in cache.
  const crossed = crossedScratch.lend(borders.count).fill(0);
  for (let at = 0; at < links.length; at++) crossed[links[at] as number] = 1;
  for (let at = 0; at < crossed.length; at++) {
    if (!crossed[at]) continue;
    const from = borders.from[at] as number;
    const to = borders.to[at] as number;
    const first = Math.min(from, to);
    const second = Math.max(from, to);
    const isLevel = second - first === 1;
    lattice.dig(first, second);
    digHome(lattice, claims, first, isLevel ? 3 : 0);
    digHome(lattice, claims, second, isLevel ? 1 : 2);
  }
}
