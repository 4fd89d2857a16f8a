import { coral, cream, dusk, stone, wood } from "../palette.js";
import { type Art, cutout, pen, plump, put, wash } from "../studio/brush.js";
import { slab } from "../studio/outlines.js";
import { family, type Tiles } from "../studio/page.js";
import { corners, EAST, NORTH, SOUTH, sideMasks, WEST } from "./masks.js";

interface Track {
  readonly sleepers: Art;
  readonly rails: string;
}

const HALF_GAUGE = 8;

function sleeper(x: number, y: number, turn: number): Art {
  const board = slab(-3.2, -14, 6.4, 28, 2);
  return [
    put({ x: x + 0.8, y: y + 1.6, turn }, wash(board, dusk, 0.2)),
    put({ x, y, turn }, wash(board, wood.base), pen(board, "#b07c54", 1.3)),
  ];
}

function straight(upright: boolean, from: number, to: number): Track {
  const places = [8, 24, 40, 56].filter((at) => at > from && at < to);
  const run = (side: number): string => (upright ? `M${side} ${from}V${to}` : `M${from} ${side}H${to}`);
  return {
    sleepers: places.map((at) => (upright ? sleeper(32, at, 90) : sleeper(at, 32, 0))),
    rails: run(32 - HALF_GAUGE) + run(32 + HALF_GAUGE),
  };
}

function curve(dx: number, dy: number): Track {
  const [x, y] = [32 + 32 * dx, 32 + 32 * dy];
  const run = (r: number): string => `M${x - dx * r} ${y}A${r} ${r} 0 0 ${dx === dy ? 1 : 0} ${x} ${y - dy * r}`;
  return {
    sleepers: [15, 45, 75].map((degrees) => {
      const angle = (degrees * Math.PI) / 180;
      return sleeper(x - dx * 32 * Math.sin(angle), y - dy * 32 * Math.cos(angle), -dx * dy * degrees);
    }),
    rails: run(32 - HALF_GAUGE) + run(32 + HALF_GAUGE),
  };
}

function bufferStop(x: number, y: number, turn: number): Art {
  const beam = slab(-4, -14, 8, 28, 3);
  return [
    put({ x: x + 1.5, y: y + 2.5, turn }, wash(beam, dusk, 0.25)),
    put(
      { x, y, turn },
      turn === 0 ? plump(beam, coral, 2) : cutout(beam, coral),
      wash("M-3.2-8h6.4v4.5h-6.4ZM-3.2 3.5h6.4v4.5h-6.4Z", cream.base),
    ),
  ];
}

function layout(mask: number): { tracks: Track[]; stops: Art } {
  if (mask === 0) return { tracks: [straight(false, 10, 54)], stops: [bufferStop(10, 32, 0), bufferStop(54, 32, 0)] };
  if (mask === NORTH) return { tracks: [straight(true, 0, 50)], stops: bufferStop(32, 51, 90) };
  if (mask === SOUTH) return { tracks: [straight(true, 14, 64)], stops: bufferStop(32, 13, 90) };
  if (mask === WEST) return { tracks: [straight(false, 0, 50)], stops: bufferStop(51, 32, 0) };
  if (mask === EAST) return { tracks: [straight(false, 14, 64)], stops: bufferStop(13, 32, 0) };
  const through = [NORTH | SOUTH, EAST | WEST]
    .filter((ends) => (mask & ends) === ends)
    .map((ends) => straight(ends === (NORTH | SOUTH), 0, 64));
  // Four curves on top of a crossing would be a tangle at this size.
  if (through.length === 2) {
    const deck = [wash(slab(16, 16, 32, 32, 4), wood.base), pen(slab(16, 16, 32, 32, 4), "#b07c54", 1.3)];
    return { tracks: [...through, { sleepers: deck, rails: "" }], stops: [] };
  }
  const bends = corners.filter(({ cap, flank }) => mask & cap && mask & flank).map(({ dx, dy }) => curve(dx, dy));
  if (through.length === 0 || bends.length === 0) return { tracks: [...through, ...bends], stops: [] };
  // At a junction the branches share one sleeper, where their own would pile up.
  const upright = (mask & (NORTH | SOUTH)) === (NORTH | SOUTH);
  const shared = upright ? sleeper(mask & EAST ? 56 : 8, 32, 0) : sleeper(32, mask & SOUTH ? 56 : 8, 90);
  return { tracks: [...through, { sleepers: shared, rails: bends.map(({ rails }) => rails).join("") }], stops: [] };
}

function rail(mask: number): Art {
  const { tracks, stops } = layout(mask);
  const steel = tracks.map(({ rails }) => rails).join("");
  return [tracks.map(({ sleepers }) => sleepers), pen(steel, stone.line, 4.4), pen(steel, stone.light, 1.9), stops];
}

export const rails: Tiles = family("rail", sideMasks, rail);
