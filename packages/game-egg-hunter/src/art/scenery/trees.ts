import type { Point } from "@gridcade/svg-paint";
import { apricot, bark, coral, cream, dusk, leaf, moss, pine, rose, snow, type Tone, wood } from "../palette.js";
import { type Art, cutout, groundShadow, pen, plump, put, wash } from "../studio/brush.js";
import { cloud, disc } from "../studio/outlines.js";
import { still, type Tiles } from "../studio/page.js";
import { flower } from "./decor.js";

const shadow: Art = groundShadow(34, 117, 28, 9);

const trunk: Art = plump(
  "M25 84Q28 104 24 112Q22 115 19 117Q22 121 28 119Q32 122 36 119Q43 121 45 117Q41 115 40 112Q36 104 39 84Z",
  bark,
  4,
  wash("M20 84H44V101Q32 104 20 99Z", dusk, 0.22),
  pen("M30 106v7M35 110v4", bark.line, 1.2, 0.5),
);

/** Clumps overlap from the bottom up, and only the whole has a firm outline, which keeps a crown soft. */
function crown(tone: Tone, clumps: readonly (readonly [x: number, y: number, rx: number, ry: number])[]): Art {
  const shapes = clumps.map(([x, y, rx, ry], index) => ({
    x,
    y,
    rx,
    ry,
    edge: cloud(x, y, rx, ry, rx > 19 ? 11 : 8, index * 0.3),
  }));
  return [
    shapes.map(({ edge }) => pen(edge, tone.line, 3.2)),
    shapes.map(({ x, y, rx, ry, edge }) => [
      wash(edge, tone.shade),
      wash(cloud(x - 1.5, y - 3, rx - 3, ry - 3.5, 8, 0.2), tone.base),
      wash(cloud(x - rx * 0.32, y - ry * 0.48, rx * 0.34, ry * 0.2, 6), tone.light, y < 74 ? 0.9 : 0.35),
    ]),
  ];
}

function leafMarks(tone: Tone, places: readonly Point[]): Art {
  return pen(places.map(([x, y]) => `M${x} ${y}q2.5 3 5 0`).join(""), tone.line, 1.2, 0.4);
}

const oak: Art = [
  trunk,
  crown(leaf, [
    [32, 85, 23, 13],
    [44, 72, 14, 14],
    [20, 72, 14, 14],
    [32, 56, 21, 15],
  ]),
  leafMarks(leaf, [
    [37, 55],
    [26, 61],
    [16, 77],
    [44, 76],
    [30, 91],
  ]),
];

const PETALS: readonly Point[] = [
  [39, 53],
  [23, 62],
  [48, 68],
  [13, 77],
  [34, 76],
  [45, 88],
  [23, 89],
];

const blossom: Art = [
  wash(disc(13, 116, 2.2, 1.3) + disc(51, 120, 2.2, 1.3) + disc(54, 112, 1.8, 1.1), rose.base),
  trunk,
  crown(rose, [
    [42, 83, 15.5, 13],
    [22, 83, 15.5, 13],
    [32, 71, 26, 15],
    [31, 57, 19, 12],
  ]),
  PETALS.map(([x, y]) => flower(x, y, 2.6, cream)),
];

const autumn: Tone = { ...apricot, shade: "#f08350" };

const maple: Art = [
  trunk,
  crown({ ...coral, line: autumn.line, base: "#f78d5c", shade: "#e56c58" }, [[32, 83, 26, 14]]),
  crown(autumn, [
    [32, 66, 23, 14],
    [32, 49, 15, 12],
  ]),
  leafMarks(autumn, [
    [33, 51],
    [21, 68],
    [38, 70],
    [17, 88],
    [39, 90],
  ]),
  put({ x: 51, y: 117, turn: -20 }, wash("M-4 0Q0-5 5 0Q0 5-4 0Z", coral.base)),
];

function frond(turn: number, mirror: boolean, tone: Tone, scale = 1): Art {
  return put(
    { x: 32, y: 56, turn: mirror ? -turn : turn, mirror, scale },
    plump("M0 0C4-15 25-16 29 5L23 1L22-3L19 1L15 0L13-3L11 1Z", tone, 2),
    pen("M3-2Q14-11 24-3", tone.line, 1.1, 0.4),
  );
}

const palm: Art = [
  plump(
    "M28 58Q32 90 23 116Q30 122 39 117Q43 88 36 58Z",
    wood,
    3.5,
    pen("M28 75q6 3 12-1M27 86q7 3 14 0M26 97q7 4 15 1M24 107q8 4 16 2", wood.line, 1.3, 0.6),
  ),
  [false, true].map((mirror) => [frond(42, mirror, moss, 0.95), frond(-48, mirror, moss, 0.9)]),
  plump(disc(27, 64, 4.8), bark, 2),
  plump(disc(37, 65, 4.8), bark, 2),
  [false, true].map((mirror) => frond(-2, mirror, leaf)),
  cutout(disc(32, 55, 3.4, 3), leaf, leaf.light),
];

function bough(top: number, half: number, height: number): Art {
  const flare = (share: number, lobes: number): string => {
    const [w, h] = [half * share * (share < 1 ? 0.93 : 1), height * share];
    const hem = `q${-w / lobes} 7 ${(-2 * w) / lobes} 0`.repeat(lobes);
    return `M29 ${top + 2}Q32 ${top - 2} 35 ${top + 2}Q${32 + w * 0.55} ${top + h * 0.66} ${32 + w} ${top + h}${hem}Q${32 - w * 0.55} ${top + h * 0.66} 29 ${top + 2}Z`;
  };
  return [plump(flare(1, 4), pine, 3.5), plump(flare(0.72, 3), snow, 2.5)];
}

const fir: Art = [trunk, bough(62, 29, 40), bough(43, 23.5, 35), bough(26, 17, 29)];

export const trees: Tiles = Object.fromEntries(
  Object.entries({ oak, blossom, maple, palm, fir }).flatMap(([name, tree]) => [
    [`${name}-top`, still([shadow, tree])],
    [`${name}-base`, still([shadow, tree], 0, 1)],
  ]),
);
