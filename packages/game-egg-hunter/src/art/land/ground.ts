import type { SpriteSource } from "@gridcade/asset-build/sources";
import { white } from "../palette.js";
import { type Art, glow, inside, pen, wash } from "../studio/brush.js";
import { disc, discs, twinkle } from "../studio/outlines.js";
import { family, page, pixelsPerTile, TILE, type Tiles } from "../studio/page.js";
import { patch } from "./contour.js";
import { blobMasks } from "./masks.js";

interface Theme {
  readonly turf: string;
  readonly sunlit: string;
  readonly grain: string;
  readonly verge: string;
  readonly bank: string;
  readonly bankLine: string;
  readonly beach: string;
  readonly wetBeach: string;
  /** The little mark that says what the ground is made of. */
  readonly mark: (x: number, y: number) => string;
}

const meadow: Theme = {
  turf: "#aede84",
  sunlit: "#c4ea98",
  grain: "#96d078",
  verge: "#6db366",
  bank: "#d3a070",
  bankLine: "#b07c58",
  beach: "#fdedc0",
  wetBeach: "#ecd09a",
  mark: (x, y) => `M${x - 1.5} ${y}q-.2-2-1.6-3.2M${x + 1.3} ${y}q.1-2.6 1.6-4.2`,
};

const dune: Theme = {
  turf: "#f6d088",
  sunlit: "#fbe0a4",
  grain: "#ebbb72",
  verge: "#d79a58",
  bank: "#dd9368",
  bankLine: "#ba704f",
  beach: "#fff1d2",
  wetBeach: "#f0d3a6",
  mark: (x, y) => `M${x - 5} ${y}q2.5-2.4 5-.8t5-.8`,
};

const frost: Theme = {
  turf: "#eff5fd",
  sunlit: white,
  grain: "#d7e4f7",
  verge: "#9fb8e2",
  bank: "#a3c3ee",
  bankLine: "#82a3da",
  beach: "#c8e9fa",
  wetBeach: "#9fd0f0",
  mark: (x, y) => `M${x - 4} ${y}q4-3.4 8 0`,
};

/** The plain tile is repeated most, so it has the least on it: anything more would show the grid. */
function surface({ sunlit, grain, mark }: Theme, variant: number): Art {
  switch (variant) {
    case 1:
      return [glow(32, 32, 30, 22, sunlit, 0.22), pen(mark(24, 28) + mark(40, 39), grain, 1.4)];
    case 2:
      return [
        glow(33, 34, 28, 19, grain, 0.18),
        pen(mark(42, 22) + mark(18, 45), grain, 1.4),
        wash(disc(27, 28, 2.4, 1.5) + disc(33, 32, 1.6, 1) + disc(48, 46, 2, 1.3), sunlit),
      ];
    case 3:
      return [
        wash(disc(20, 20, 6, 3.2) + disc(29, 25, 3, 1.7) + disc(46, 50, 4, 2.2), sunlit, 0.8),
        pen(mark(45, 35), grain, 1.4),
        wash(twinkle(17, 46, 2.6), white, 0.6),
      ];
    default:
      return [
        pen(mark(21, 25), grain, 1.3, 0.55),
        wash(
          discs(
            [
              [46, 43],
              [41, 47],
            ],
            1.6,
            1,
          ),
          sunlit,
          0.7,
        ),
      ];
  }
}

function ground(theme: Theme, mask: number): Art {
  const beach = patch(mask, { inset: [8, 8, 5.2], swell: 2 });
  const bank = patch(mask, { inset: [18, 17.5, 11.5], swell: 1.6 });
  const turf = patch(mask, { inset: [17.5, 17.5, 17.5], swell: 1.6, scallop: 2 });
  return [
    wash(patch(mask, { inset: [1.6, 1.6, 1], swell: 0.9 }), "#c9f6f4", 0.5),
    wash(patch(mask, { inset: [6, 6, 3.7], swell: 1.8, scallop: 1.3 }), white, 0.95),
    wash(beach, theme.wetBeach),
    wash(patch(mask, { inset: [9.8, 10, 7], swell: 2.2 }), theme.beach),
    wash(bank, theme.bank),
    pen(bank, theme.bankLine, 1.2),
    wash(patch(mask, { inset: [18, 17.5, 15.3], swell: 1.6, scallop: 1.4 }), theme.bankLine, 0.55),
    wash(turf, theme.turf),
    inside(turf, pen(turf, theme.sunlit, 6), surface(theme, 0)),
    pen(turf, theme.verge),
  ];
}

/** Each starts and ends 10 from the side that it lines, so that any two join. The fill closes it round the corner. */
const VERGES = {
  edge: ["M0 10Q4 18 10 12Q17 20 22 10.5Q27 16 32 10", "h.5V-1H-.5V10Z"],
  end: ["M17.5 0Q17 10 23 8Q27 16 32 10", "h.5V-1H17.5Z"],
  nook: ["M10 32Q17 29 14 23Q23 23 23 14Q29 17 32 10", "h.5V-1H-1V32.5H10Z"],
  tip: ["M0 10Q5 13 7 7Q13 5 10 0", "V-1H-1V10Z"],
} as const;

/** What grass and snow spill over the land beside them: the north-west quarter of a cell. */
export const verges: readonly SpriteSource[] = Object.entries({ meadow, frost }).flatMap(([name, theme]) =>
  Object.entries(VERGES).map(([piece, [line, fill]]) => ({
    name: `verge-${name}-${piece}`,
    svg: page(
      [wash(line + fill, theme.turf), inside(line + fill, pen(line, theme.sunlit, 5)), pen(line, theme.verge, 1.3)],
      [-2, -2, TILE + 4, TILE + 4],
      pixelsPerTile / TILE,
    ),
  })),
);

function themed(name: string, theme: Theme): Tiles {
  return {
    ...family(name, blobMasks, (mask) => ground(theme, mask)),
    ...family(`${name}-255`, [1, 2, 3], (variant) => [wash("M0 0H64V64H0Z", theme.turf), surface(theme, variant)]),
  };
}

export const grounds: Tiles = { ...themed("meadow", meadow), ...themed("dune", dune), ...themed("frost", frost) };
