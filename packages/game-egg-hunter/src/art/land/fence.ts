import { cream, dusk } from "../palette.js";
import { type Art, groundShadow, pen, plump, tube, wash } from "../studio/brush.js";
import { disc } from "../studio/outlines.js";
import { family, type Tiles } from "../studio/page.js";
import { EAST, NORTH, SOUTH, sideMasks, WEST } from "./masks.js";

function picket(x: number, top: number, half: number): Art {
  return plump(
    `M${x - half} 50V${top + 5}Q${x} ${top - 4} ${x + half} ${top + 5}V50Q${x} 53 ${x - half} 50Z`,
    cream,
    2,
  );
}

function span(from: number, to: number, picketAt: number): Art {
  return [tube(`M${from} 33H${to}M${from} 43H${to}`, { ...cream, base: cream.shade }, 2.8), picket(picketAt, 24, 3.6)];
}

function fence(mask: number): Art {
  const shade = [
    mask & WEST ? "M32 52H-4" : "",
    mask & EAST ? "M32 52H68" : "",
    mask & NORTH ? "M37 52V-4" : "",
    mask & SOUTH ? "M37 52V68" : "",
  ].join("");
  const endOn = (from: number, to: number): Art => tube(`M32 ${from}V${to}`, { ...cream, base: cream.shade }, 3.4);
  const stake = (y: number): Art => plump(`M28 ${y + 13}V${y + 3}q4-6 8 0v10q-4 2.5-8 0Z`, cream, 2);
  return [
    shade ? pen(shade, dusk, 5, 0.14) : [],
    groundShadow(34, 52, 10, 4),
    mask & NORTH ? [endOn(-4, 30), stake(1.5)] : [],
    mask & WEST ? span(-4, 32, 10.7) : [],
    mask & EAST ? span(32, 68, 53.3) : [],
    picket(32, 19, 5),
    wash(disc(32, 33, 1) + disc(32, 43, 1), cream.line, 0.7),
    mask & SOUTH ? endOn(43, 68) : [],
  ];
}

export const fences: Tiles = family("fence", sideMasks, fence);
