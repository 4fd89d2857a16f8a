import {
  apricot,
  butter,
  coral,
  cream,
  leaf,
  lilac,
  moss,
  pine,
  rose,
  snow,
  stone,
  type Tone,
  white,
} from "../palette.js";
import { type Art, pen, put, wash } from "../studio/brush.js";
import { around, disc, discs, type Outline, star } from "../studio/outlines.js";
import { still, type Tiles } from "../studio/page.js";

/** What can be walked over has only a faint outline: a firm one means that a thing blocks, or can be taken. */
function faint(outline: Outline, tone: Tone): Art {
  return [wash(outline, tone.base), pen(outline, tone.line, 1.1, 0.45)];
}

export function flower(x: number, y: number, radius: number, tone: Tone): Art {
  const petals = discs(around(x, y, radius * 0.85, radius * 0.85, 5), radius * 0.58);
  return [pen(petals, tone.line, 1.8, 0.4), wash(petals, tone.base), wash(disc(x, y, radius * 0.5), apricot.base)];
}

function bloom(x: number, y: number, radius: number, tone: Tone): Art {
  return [wash(`M${x} ${y + 10}q-6 0-7-4q5-1 7 3q2-4 7-3q-1 4-7 4Z`, moss.base, 0.8), flower(x, y, radius, tone)];
}

function blades(x: number, y: number, scale: number, tone: Tone): Art {
  return put(
    { x, y, scale },
    faint("M-5 0Q-6-5-10-8Q-4-8-2.5-4Q-3-10 0-14Q3-9 2.5-4Q5-9 10-9Q6-5 5 0Q0 1.5-5 0Z", tone),
  );
}

function scallop(x: number, y: number, turn: number, tone: Tone): Art {
  return put(
    { x, y, turn },
    faint("M-2.5 5L-2 3Q-8 0-6-3Q-5-5-3-5Q0-8 3-5Q5-5 6-3Q8 0 2 3L2.5 5Z", tone),
    pen("M0 2V-4M-1 2L-3.5-3M1 2L3.5-3", tone.line, 0.9, 0.35),
  );
}

function pebble(x: number, y: number, r: number): Art {
  return [faint(disc(x, y, r, r * 0.7), stone), wash(disc(x - r * 0.25, y - r * 0.22, r * 0.5, r * 0.28), stone.light)];
}

function mushroom(x: number, y: number, scale: number): Art {
  return put(
    { x, y, scale },
    faint("M-2-5L-2.8 0Q0 2 2.8 0L2-5Z", cream),
    faint("M-7-5C-7-14 7-14 7-5Q0-2.5-7-5Z", coral),
    wash(disc(-3, -7.5, 1.4) + disc(1, -9.6, 1.1) + disc(3.6, -6.4, 1.2), white, 0.9),
  );
}

function fallenLeaf(x: number, y: number, turn: number, tone: Tone): Art {
  return put({ x, y, turn }, faint("M-6 0Q-1-7 7 0Q-1 7-6 0Z", tone), pen("M-8 0H3", tone.line, 1, 0.5));
}

export const decor: Tiles = {
  "flowers-0": still([bloom(19, 22, 3.8, cream), bloom(44, 31, 4.2, cream), bloom(26, 45, 3.3, butter)]),
  "flowers-1": still([bloom(40, 18, 3.5, rose), bloom(20, 34, 4.2, rose), bloom(43, 44, 3.8, lilac)]),
  tuft: still([blades(25, 35, 0.9, leaf), blades(42, 47, 0.7, leaf)]),
  shells: still([
    scallop(21, 26, -20, rose),
    scallop(28, 46, 25, cream),
    put({ x: 44, y: 33, turn: 14 }, faint(star(0, 0, 6.5), coral)),
  ]),
  pebbles: still([pebble(24, 29, 5), pebble(42, 40, 4), pebble(33, 35, 2.4), pebble(23, 46, 2.8)]),
  mushrooms: still([mushroom(26, 37, 1), mushroom(39, 44, 0.72)]),
  "fallen-leaves": still([
    fallenLeaf(20, 22, 30, apricot),
    fallenLeaf(44, 29, -40, coral),
    fallenLeaf(27, 44, 160, coral),
    fallenLeaf(47, 49, 70, apricot),
  ]),
  "snow-tuft": still([
    blades(29, 38, 0.95, { ...pine, base: pine.light }),
    blades(42, 42, 0.6, { ...pine, base: pine.light }),
    faint("M17 42Q20 35 27 37Q33 33 38 39Q46 38 49 44Q33 48 17 42Z", snow),
  ]),
};
