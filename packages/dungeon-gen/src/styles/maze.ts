import { chance, nextFloat, type Random } from "@gridcade/random";
import type { Floor, Rectangle } from "../dungeon.js";
import { below, shuffle } from "../layout/draws.js";
import { Lattice, PASSAGE } from "../layout/lattice.js";
import { cutPlots } from "../layout/plots.js";
import type { Settings } from "../options.js";
import { beside } from "../walk.js";

/** How often growth starts again from an earlier place. With none, a maze is one long snake with few choices. */
const BRANCHING = 0.22;
/** How often a passage tries straight on before any other way. */
const STRAIGHTNESS = 0.3;

/** A maze with one way between any two places, until `loops` opens some of its dead ends. */
export function digMaze({ width, height, loops, roomSize, halls }: Settings, random: Random): Floor {
  const lattice = new Lattice(random, width, height, 0);
  const plots = halls > 0 ? cutPlots(random, lattice.area, halls, 3) : [];
  const spans = plots.map((plot, index) => fitHall(random, plot, roomSize, index === 0 ? 3 : 2));
  for (const span of spans) lattice.digRoom(span);
  growTree(lattice, random, spans);
  if (loops > 0) {
    for (const span of spans) addDoor(lattice, random, span);
    openDeadEnds(lattice, random, loops);
  }
  return lattice.floor;
}

function fitHall(random: Random, plot: Rectangle, roomSize: number, minNodes: number): Rectangle {
  const side = (most: number): number =>
    Math.max(minNodes, Math.min(most - 1, Math.round(((roomSize + 1) / 2) * nextFloat(random, 0.7, 1.1))));
  // Off the plot's edges where there is space, so that passages run all around.
  const margin = (spare: number): number => (spare < 2 ? below(random, spare + 1) : 1 + below(random, spare - 1));
  const width = side(plot.width);
  const height = side(plot.height);
  return { x: plot.x + margin(plot.width - width), y: plot.y + margin(plot.height - height), width, height };
}

function rimOf({ x, y, width, height }: Rectangle, stride: number): number[] {
  const rim: number[] = [];
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : width - 1;
    for (let column = 0; column < width; column += step) rim.push((y + row) * stride + x + column);
  }
  return rim;
}

/** The growing-tree algorithm, in which a hall counts as one node. */
function growTree(lattice: Lattice, random: Random, spans: readonly Rectangle[]): void {
  const { nodes, stride, area } = lattice;
  const waiting = new Uint8Array(nodes.length);
  for (let y = 1; y <= area.height; y++) waiting.fill(1, y * stride + 1, y * stride + 1 + area.width);
  const growing = new Int32Array(nodes.length);
  let size = 0;
  // Growing from all its rim at once would riddle a hall with doors. The rest is for ground that nothing else reaches.
  const lastResorts: number[] = [];
  function reach(node: number): void {
    const hall = nodes[node] as number;
    if (hall < 0) {
      waiting[node] = 0;
      growing[size++] = node;
      return;
    }
    const span = spans[hall] as Rectangle;
    for (let y = span.y; y < span.y + span.height; y++) {
      waiting.fill(0, y * stride + span.x, y * stride + span.x + span.width);
    }
    for (const member of shuffle(random, Int32Array.from(rimOf(span, stride)))) lastResorts.push(member);
    growing[size++] = lastResorts.pop() as number;
  }

  reach((1 + below(random, area.height)) * stride + 1 + below(random, area.width));
  let heading = 0;
  while (size > 0 || lastResorts.length > 0) {
    if (size === 0) growing[size++] = lastResorts.pop() as number;
    // Only a recent place is taken up again, which keeps the texture, and the memory touched, the same at any size.
    const at = size - 1 - (chance(random, BRANCHING) ? below(random, Math.min(size, 32)) : 0);
    const node = growing[at] as number;
    const first = chance(random, STRAIGHTNESS) ? heading : below(random, 4);
    const turn = 1 + 2 * below(random, 2);
    let tried = 0;
    while (tried < 4 && !waiting[beside(node, (first + tried * turn) & 3, stride)]) tried++;
    if (tried === 4) {
      growing[at] = growing[--size] as number;
      continue;
    }
    heading = (first + tried * turn) & 3;
    const next = beside(node, heading, stride);
    lattice.dig(node, next);
    reach(next);
  }
}

function isWall(lattice: Lattice, node: number, side: number): boolean {
  const { blocked, width } = lattice.floor;
  return blocked[beside(lattice.cellOf(node), side, width)] === 1;
}

/** Gives a hall one more door, on a side that has none, so that it can be walked through. */
function addDoor(lattice: Lattice, random: Random, span: Rectangle): void {
  const { nodes, stride } = lattice;
  const rim = rimOf(span, stride);
  const first = below(random, 4);
  for (let turn = 0; turn < 4; turn++) {
    const side = (first + turn) & 3;
    const edge = rim.filter((node) => nodes[beside(node, side, stride)] !== nodes[node]);
    const node = edge[below(random, edge.length)] as number;
    const next = beside(node, side, stride);
    if (lattice.isDug(next) && edge.every((member) => isWall(lattice, member, side))) {
      lattice.dig(node, next);
      return;
    }
  }
}

function openDeadEnds(lattice: Lattice, random: Random, share: number): void {
  const { nodes, stride } = lattice;
  for (let node = 0; node < nodes.length; node++) {
    if (nodes[node] !== PASSAGE) continue;
    let ways = 0;
    let wayIn = 0;
    for (let side = 0; side < 4; side++) {
      if (isWall(lattice, node, side)) continue;
      ways++;
      wayIn = side;
    }
    if (ways !== 1 || !chance(random, share)) continue;
    // Straight on if it can, which makes a longer loop than a turn does.
    const onward = [2, 1, 3].map((turn) => beside(node, (wayIn + turn) & 3, stride));
    lattice.dig(node, onward.find((next) => lattice.isDug(next)) as number);
  }
}
