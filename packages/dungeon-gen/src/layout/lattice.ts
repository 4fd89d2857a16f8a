import type { Random } from "@gridcade/random";
import type { Floor, Rectangle, Room } from "../dungeon.js";
import { Scratch } from "../scratch.js";
import { below } from "./draws.js";
import { paint } from "./plots.js";

/** What a node holds, when it is not a room's index. */
export const ROCK = -1;
export const PASSAGE = -2;
const OUTSIDE = -3;

const nodesScratch = new Scratch(Int32Array);

/** Where the lattice's lines fall on one axis, from 1 to `size - 2`, after a line for the nodes outside. */
function spaceLines(random: Random, size: number, wideShare: number): number[] {
  const span = size - 3;
  let wide = Math.floor(span * wideShare);
  wide += (span - wide) % 2;
  const lines = [0, 1];
  for (let gaps = (span - wide) / 2, at = 1; gaps > 0; gaps--) {
    const isWide = below(random, gaps) < wide;
    if (isWide) wide--;
    at += isWide ? 3 : 2;
    lines.push(at);
  }
  return lines;
}

/**
 * Nodes two or three cells apart. What is dug only from node to node keeps a wall between neighbours, so passages are
 * one wide and doors have both jambs. The gaps of three let it fill an even size, and give rooms of even sides.
 */
export class Lattice {
  readonly floor: Floor & { readonly rooms: Room[] };
  /** Row by row, inside a ring of nodes that are never rock, so that no step needs a bounds check. */
  readonly nodes: Int32Array;
  readonly stride: number;
  /** The nodes that can be dug. */
  readonly area: Rectangle;
  private readonly columns: readonly number[];
  private readonly rows: readonly number[];

  constructor(random: Random, width: number, height: number, wideShare: number) {
    this.columns = spaceLines(random, width, wideShare);
    this.rows = spaceLines(random, height, wideShare);
    this.stride = this.columns.length + 1;
    this.area = { x: 1, y: 1, width: this.columns.length - 1, height: this.rows.length - 1 };
    const { stride } = this;
    const nodes = nodesScratch.lend(stride * (this.rows.length + 1)).fill(ROCK);
    nodes.fill(OUTSIDE, 0, stride).fill(OUTSIDE, -stride);
    for (let row = stride; row < nodes.length; row += stride) nodes[row - 1] = nodes[row] = OUTSIDE;
    this.nodes = nodes;
    const cells = width * height;
    const blocked = new Uint8Array(cells).fill(1);
    this.floor = { width, height, blocked, rooms: [], roomOf: new Int32Array(cells).fill(-1) };
  }

  cellOf(node: number): number {
    const row = (node / this.stride) | 0;
    return (this.rows[row] as number) * this.floor.width + (this.columns[node - row * this.stride] as number);
  }

  /** Opens a rectangle of nodes, and all between them, as the next room. */
  digRoom(span: Rectangle): void {
    const { floor, columns, rows } = this;
    const x = columns[span.x] as number;
    const y = rows[span.y] as number;
    const width = (columns[span.x + span.width - 1] as number) - x + 1;
    const height = (rows[span.y + span.height - 1] as number) - y + 1;
    const room = { x, y, width, height, centre: { x: x + (width >> 1), y: y + (height >> 1) }, area: width * height };
    const { blocked, roomOf, width: across } = floor;
    const index = floor.rooms.length;
    paint(this.nodes, this.stride, span, index);
    for (let row = y * across + x, last = row + height * across; row < last; row += across) {
      for (let cell = row; cell < row + width; cell++) {
        blocked[cell] = 0;
        roomOf[cell] = index;
      }
    }
    floor.rooms.push(room);
  }

  /** Opens two neighbouring nodes and the wall between them. */
  dig(a: number, b: number): void {
    const { nodes, floor } = this;
    const { blocked } = floor;
    const from = this.cellOf(a);
    const to = this.cellOf(b);
    const step = Math.abs(b - a) === 1 ? b - a : (((b - a) >> 31) | 1) * floor.width;
    // The wall is one or two cells thick.
    blocked[from] = blocked[from + step] = blocked[to - step] = blocked[to] = 0;
    if (nodes[a] === ROCK) nodes[a] = PASSAGE;
    if (nodes[b] === ROCK) nodes[b] = PASSAGE;
  }

  isDug(node: number): boolean {
    return this.nodes[node] !== ROCK && this.nodes[node] !== OUTSIDE;
  }
}
