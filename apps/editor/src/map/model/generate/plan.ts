import { type Dungeon, generateDungeon } from "@gridcade/dungeon-gen";
import { noise } from "@gridcade/random";
import type { NewFileOptions } from "../../../format.js";
import type { Cell, Size } from "../area.js";

export const Ground = { sea: 0, land: 1, pier: 2, trail: 3, pond: 4, hedge: 5, fence: 6 } as const;

/** The terrain of a new map. All walkable cells are connected, and the border is sea. */
export interface Plan extends Size {
  /** A `Ground` a cell. */
  readonly ground: Uint8Array;
  readonly start: Cell;
  /** Open places that a trail may lead to. */
  readonly clearings: readonly Cell[];
}

type Generated = NonNullable<NewFileOptions["generated"]>;

/** The generator's least side. */
const LEAST = 16;

/** Noise from 0 to 1, with features about `period` cells across. */
export function smoothNoise(salt: number, x: number, y: number, period: number): number {
  const [column, row] = [Math.floor(x / period), Math.floor(y / period)];
  const [across, down] = [x / period - column, y / period - row];
  const along = (at: number): number => noise(salt, column, at) * (1 - across) + noise(salt, column + 1, at) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

export function planOf(size: Size, { seed, style }: Generated, salt: number): Plan {
  const short = Math.min(size.width, size.height);
  if (short < LEAST) return islets(size, salt);
  const margin = Math.min(style === "maze" ? 3 : 1, Math.floor((short - LEAST) / 2));
  const [width, height] = [size.width - 2 * margin, size.height - 2 * margin];
  const roomSize = Math.min({ caves: 10, rooms: 7, maze: 5 }[style], Math.floor((short - 2 * margin) / 3));
  const plots = Math.floor((width - 2) / (roomSize + 3)) * Math.floor((height - 2) / (roomSize + 3));
  const halls = style === "maze" ? { halls: Math.ceil(plots / 3), loops: 0.35 } : {};
  const dungeon = generateDungeon({ seed, style, width, height, roomSize, ...halls });

  const ground = new Uint8Array(size.width * size.height);
  const groundAt = { caves, rooms, maze }[style](dungeon, salt, margin);
  for (let y = 1; y < size.height - 1; y++) {
    for (let x = 1; x < size.width - 1; x++) ground[y * size.width + x] = groundAt(x - margin, y - margin);
  }
  const shifted = ({ x, y }: Cell): Cell => ({ x: x + margin, y: y + margin });
  const clearings = dungeon.rooms.map(({ centre }) => shifted(centre));
  return { ...size, ground, start: shifted(dungeon.entrance), clearings };
}

type GroundAt = (x: number, y: number) => number;

function cellTestsOf({
  width,
  height,
  blocked,
  roomOf,
}: Dungeon): Record<"open" | "room", (x: number, y: number) => boolean> {
  const open = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !blocked[y * width + x];
  return { open, room: (x, y) => open(x, y) && roomOf[y * width + x] !== -1 };
}

function around(test: (x: number, y: number) => boolean, x: number, y: number): number {
  let count = 0;
  for (let byY = -1; byY <= 1; byY++) for (let byX = -1; byX <= 1; byX++) if (test(x + byX, y + byY)) count++;
  return count;
}

/** The cave's floor becomes land, its rock sea, and its narrow tunnels piers. */
function caves(dungeon: Dungeon): GroundAt {
  const { open } = cellTestsOf(dungeon);
  const piers = new Set<number>();
  for (const { from, to } of dungeon.corridors) {
    for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++)
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) piers.add(y * dungeon.width + x);
  }
  return (x, y) => (!open(x, y) ? Ground.sea : piers.has(y * dungeon.width + x) ? Ground.pier : Ground.land);
}

/** Rooms become islands with rounded corners and uneven sides; corridors become piers. */
function rooms(dungeon: Dungeon, salt: number): GroundAt {
  const { open, room } = cellTestsOf(dungeon);
  const pier = (x: number, y: number): boolean => open(x, y) && !room(x, y);
  return (x, y) => {
    if (pier(x, y)) return Ground.pier;
    const land = around(room, x, y);
    if (land === 0 || around(pier, x, y) > 0) return room(x, y) ? Ground.land : Ground.sea;
    return (room(x, y) ? land > 4 : land === 3 && smoothNoise(salt, x, y, 3) > 0.45) ? Ground.land : Ground.sea;
  };
}

/** One island: a garden of hedges, fenced in if there is room for a shore, with gates that face each other. */
function maze(dungeon: Dungeon, salt: number, margin: number): GroundAt {
  const { open, room } = cellTestsOf(dungeon);
  const [right, bottom] = [dungeon.width - 1, dungeon.height - 1];
  const middle = (far: number, opens: (at: number) => boolean): number | undefined =>
    [0, 1, -1, 2].map((by) => (far >> 1) + by).find(opens);
  const gateX = middle(right, (x) => open(x, 1) && open(x, bottom - 1));
  const gateY = middle(bottom, (y) => open(1, y) && open(right - 1, y));
  return (x, y) => {
    if (open(x, y)) return room(x, y) ? Ground.land : Ground.trail;
    const [offX, offY] = [Math.max(-x, x - right), Math.max(-y, y - bottom)];
    const off = Math.max(offX, offY);
    if (off < 0) return Ground.hedge;
    if (margin < 2) return Ground.sea;
    if (off === 0) return x === gateX || y === gateY ? Ground.trail : Ground.fence;
    return off === 1 || (off === 2 && Math.min(offX, offY) < 1 && smoothNoise(salt, x, y, 4) > 0.4)
      ? Ground.land
      : Ground.sea;
  };
}

/** For a map too narrow for the generator: round islets in a row, joined by piers. */
function islets({ width, height }: Size, salt: number): Plan {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const placed = (along: number, across: number): Cell =>
    width >= height ? { x: along, y: across } : { x: across, y: along };
  const pitch = long / Math.max(1, Math.floor(long / (short + 3)));
  const middle = short >> 1;
  const ground = new Uint8Array(width * height);
  for (let along = 1; along < long - 1; along++) {
    for (let across = 1; across < short - 1; across++) {
      const out = (((along + 0.5) % pitch) - pitch / 2) / (pitch / 2 - 0.8);
      const up = (across + 0.5 - short / 2) / (short / 2 - 0.8);
      const isLand = out * out + up * up < 0.7 + 0.5 * smoothNoise(salt, along, across, 4);
      const isPier = across === middle && along > pitch / 2 && along < long - pitch / 2;
      const { x, y } = placed(along, across);
      ground[y * width + x] = isLand ? Ground.land : isPier ? Ground.pier : Ground.sea;
    }
  }
  const clearings = Array.from({ length: Math.round(long / pitch) }, (_, at) =>
    placed(Math.floor((at + 0.5) * pitch), middle),
  );
  return { width, height, ground, start: clearings[0] as Cell, clearings };
}
