import type { Random } from "@gridcade/random";
import { type Lattice, ROCK } from "../layout/lattice.js";
import { chooseLinks } from "../layout/links.js";
import { beside } from "../walk.js";

/** A claim is a room's index plus this for each step to it, so the least claim is the nearest room's. */
const STEP = 1 << 17;
const UNCLAIMED = 1 << 29;

/** A distance transform in two sweeps, which reads memory in order as a flood does not. */
function claimNodes({ nodes, stride, area }: Lattice): { claims: Int32Array; owners: Int32Array } {
  const claims = new Int32Array(nodes.length).fill(UNCLAIMED);
  const owners = new Int32Array(nodes.length).fill(-1);
  for (let row = stride; row <= area.height * stride; row += stride) {
    let claim = UNCLAIMED;
    for (let node = row + 1; node <= row + area.width; node++) {
      claim = nodes[node] === ROCK ? Math.min(claim, claims[node - stride] as number) + STEP : (nodes[node] as number);
      claims[node] = claim;
    }
  }
  for (let row = area.height * stride; row > 0; row -= stride) {
    let claim = UNCLAIMED;
    for (let node = row + area.width; node > row; node--) {
      claim = Math.min(claims[node] as number, Math.min(claim, claims[node + stride] as number) + STEP);
      claims[node] = claim;
      owners[node] = claim & (STEP - 1);
    }
  }
  return { claims, owners };
}

/** Digs from a node to the room that claims it, turning only when it must. */
function digHome(lattice: Lattice, claims: Int32Array, start: number, heading: number): void {
  let side = heading;
  for (let node = start; (claims[node] as number) >= STEP; ) {
    const nearer = (claims[node] as number) - STEP;
    while (claims[beside(node, side, lattice.stride)] !== nearer) side = (side + 1) & 3;
    const next = beside(node, side, lattice.stride);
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
  for (const { from, to } of chooseLinks(random, owners, lattice.stride, lattice.floor.rooms.length, loops)) {
    const first = Math.min(from, to);
    const second = Math.max(from, to);
    const isLevel = second - first === 1;
    lattice.dig(first, second);
    digHome(lattice, claims, first, isLevel ? 3 : 0);
    digHome(lattice, claims, second, isLevel ? 1 : 2);
  }
}
