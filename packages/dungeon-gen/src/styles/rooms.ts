import { nextFloat, type Random } from "@gridcade/random";
import type { Floor, Rectangle } from "../dungeon.js";
import { below } from "../layout/draws.js";
import { Lattice, ROCK } from "../layout/lattice.js";
import { cutPlots } from "../layout/plots.js";
import type { Settings } from "../options.js";
import { beside } from "../walk.js";
import { digCorridors } from "./corridors.js";

const WIDE_GAPS = 1 / 12;
/** The cells of map for each room, as a multiple of a usual room's floor. */
const MAP_PER_ROOM = 4.4;
const MIN_NODES_PER_ROOM = 13;
const STUBS_PER_ROOM = 0.35;

/** Rectangular rooms, each joined to some of its neighbours by corridors, with a few stubs that lead nowhere. */
export function digRooms({ width, height, loops, roomSize }: Settings, random: Random): Floor {
  const lattice = new Lattice(random, width, height, WIDE_GAPS);
  const { area, floor } = lattice;
  const wanted = Math.floor((width * height) / (MAP_PER_ROOM * roomSize * roomSize)) + 2 + below(random, 2);
  const count = Math.min(wanted, Math.floor((area.width * area.height) / MIN_NODES_PER_ROOM));
  const plots = cutPlots(random, area, count, Math.max(2, Math.floor(roomSize / 3)));
  const squarest = plots.reduce((best, plot) => (shorterSide(plot) > shorterSide(best) ? plot : best));
  // One room is sure to be large enough for the entrance.
  for (const plot of plots) lattice.digRoom(fitRoom(random, plot, roomSize, plot === squarest ? 3 : 2));
  digCorridors(lattice, random, loops);
  digStubs(lattice, random, Math.round(plots.length * STUBS_PER_ROOM));
  return floor;
}

const shorterSide = ({ width, height }: Rectangle): number => Math.min(width, height);

function fitRoom(random: Random, plot: Rectangle, roomSize: number, minNodes: number): Rectangle {
  const usual = ((roomSize + 1) / 2) * nextFloat(random, 0.8, 1.15);
  const width = Math.min(plot.width, Math.max(minNodes, Math.round(usual * nextFloat(random, 0.75, 1.25))));
  const height = Math.min(plot.height, Math.max(minNodes, Math.round(usual * nextFloat(random, 0.75, 1.25))));
  const x = plot.x + below(random, plot.width - width + 1);
  return { x, y: plot.y + below(random, plot.height - height + 1), width, height };
}

function digStubs(lattice: Lattice, random: Random, count: number): void {
  const { nodes, stride } = lattice;
  for (let left = count, tries = 200 * count; left > 0 && tries > 0; tries--) {
    let node = below(random, nodes.length);
    let side = below(random, 4);
    if (!lattice.isDug(node) || nodes[beside(node, side, stride)] !== ROCK) continue;
    left--;
    for (let length = 1 + below(random, 3); length > 0; length--) {
      if (nodes[beside(node, side, stride)] !== ROCK) side = (side + 1 + 2 * below(random, 2)) & 3;
      const next = beside(node, side, stride);
      if (nodes[next] !== ROCK) break;
      lattice.dig(node, next);
      node = next;
    }
  }
}
