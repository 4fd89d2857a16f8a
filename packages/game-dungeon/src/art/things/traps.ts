import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  around,
  at,
  boulder,
  box,
  cloud,
  type Drawing,
  faded,
  flat,
  glow,
  inked,
  oval,
  polygon,
  times,
} from "@gridcade/svg-paint";
import { darkness, darkWood, gold, ink, iron, ooze, red, rock, steel } from "../palette.js";
import { line, outlined, solid, sprite } from "../sprite.js";

export function snare(): Drawing {
  const teeth = times(8, (i) => {
    const [x, y] = around((i + 0.5) / 8, 36, 23);
    return outlined(
      polygon([
        [x - 10, y + 10],
        [x * 0.88, y - 11],
        [x + 10, y + 10],
      ]),
      steel.light,
    );
  });
  return [
    line(`${oval(0, 10, 40, 25)}M-40 10H40`, ink, 13),
    line(`${oval(0, 10, 40, 25)}M-40 10H40`, steel.shade, 6),
    solid(oval(0, 9, 13, 9), red, 2),
    teeth,
  ];
}

const shutSnare = [
  solid(box(-38, 20, 76, 9, 4), iron, 2),
  solid("M-30 22C-30-16 30-16 30 22Z", iron, 3, line("M-26 14L-18 2L-9 14L0 0L9 14L18 2L26 14", ink, 2.6)),
];

export function pit(): Drawing {
  return [
    solid(boulder(0, 2, 47, 41, 5), rock, 3),
    outlined(boulder(0, 3, 38, 32, 5), darkness),
    [
      [-19, 18],
      [19, 18],
      [0, 28],
    ].map(([x = 0, y = 0]) => solid(`M${x - 8} ${y}L${x} ${y - 32}L${x + 8} ${y}Z`, steel, 2)),
  ];
}

/** Rotten boards, with the points showing between them. */
const coveredPit = [
  pit(),
  [-22, 20].map((y, i) =>
    at(0, y, solid(box(-50, -8, 100, 16), darkWood, 3, line("M-6-8L2-2L-3 2L5 8", ink, 2)), { turn: i ? 7 : -9 }),
  ),
];

const vent = (inside: string): Drawing => [
  solid(oval(0, 14, 38, 27), iron, 4),
  outlined(oval(0, 13, 27, 17), inside),
  line("M-14 0V26M0-3V29M14 0V26", ink, 5),
];

export function gasVent(): Drawing {
  return [vent(ooze.base), solid(cloud(-8, -16, 19, 14, 6, 1), ooze, 4), solid(cloud(21, -32, 11, 9, 5, 2), ooze, 3)];
}

export function rollingStone(): Drawing {
  return solid(oval(0, 0, 46), rock, 9, [
    line("M-30-22L-14-14L-10 2M34 4L18 12L16 30M-10 2L-22 12", rock.shade, 3.5),
    flat(oval(14, -22, 7, 5) + oval(-12, 28, 5, 4), rock.shade),
  ]);
}

const trigger = [
  solid(
    box(-44, -28, 88, 70, 8),
    gold,
    3,
    times(6, (i) => line(`M${i * 24 - 76} 44l60-76`, ink, 8)),
  ),
  solid(box(-32, -19, 64, 50, 5), iron, 3),
  at(0, -4, rollingStone(), { scale: 0.58 }),
];

const DRAWINGS: Record<string, Drawing> = {
  snare: inked(snare()),
  "snare-spent": faded(0.8, inked(shutSnare)),
  pit: inked(coveredPit),
  "pit-spent": inked(pit()),
  gas: inked(gasVent()),
  "gas-spent": faded(0.8, inked(vent(darkness))),
  boulder: inked(trigger),
  "boulder-spent": faded(0.6, inked(outlined(box(-34, -18, 68, 52, 5), iron.shade))),
};

export const traps: readonly SpriteSource[] = [
  ...Object.entries(DRAWINGS).map(([name, drawing]) => sprite(`thing-${name}`, drawing)),
  sprite("boulder", inked(rollingStone(), 1.1)),
  // Soft at the edge, so that neighbours melt into one cloud.
  sprite("gas", [
    glow(0, 0, 108, 108, ooze.base, 0.42, 0.3),
    flat(cloud(22, -14, 34, 24, 6, 1), ooze.light, 0.2),
    flat(cloud(-34, 26, 18, 14, 5, 2), ooze.shade, 0.3),
    line(oval(-26, -34, 6) + oval(30, 38, 4), ooze.light, 2.5, 0.7),
  ]),
];
