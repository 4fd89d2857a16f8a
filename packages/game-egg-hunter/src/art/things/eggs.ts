import { butter, coral, cream, lilac, rose, sky, type Tone, teal, white } from "../palette.js";
import { type Art, groundShadow, pen, plump, put, wash } from "../studio/brush.js";
import { discs, heart, ovoid, star } from "../studio/outlines.js";
import { family, type Tiles } from "../studio/page.js";

/** Each has its own pattern as well as its own colour. */
const SHELLS: readonly (readonly [Tone, Art])[] = [
  [
    cream,
    wash(
      discs(
        [
          [3, -8],
          [-7, 1],
          [2, 2],
          [10, -1],
          [-3, 10],
          [7, 9],
        ],
        2.6,
      ),
      coral.base,
    ),
  ],
  [
    { ...rose, base: "#ffa3c3", shade: "#ef7fab", line: "#a8427a" },
    [
      wash(heart(0.5, 3, 5.6), white),
      wash(
        discs(
          [
            [-8, 6],
            [9, 6],
            [1, -8],
            [0, 12],
          ],
          1.2,
        ),
        white,
      ),
    ],
  ],
  [
    { ...sky, base: "#7fcbfa", shade: "#5fa8ec" },
    [pen("M-14 1l4.5 4l4.7-4.5l4.8 5l4.8-5l4.7 4.5l4.5-4", white, 3), pen("M-10-7Q0-3 10-7", butter.base, 2.4)],
  ],
  [
    butter,
    [
      pen("M-13-4Q0 1 13-4M-13 7Q0 13 13 7", teal.base, 3.2),
      wash(
        discs(
          [
            [-7, 3],
            [0, 4.3],
            [7, 3],
          ],
          1.3,
        ),
        white,
      ),
    ],
  ],
  [
    lilac,
    [
      wash(star(-3, 5, 5) + star(4.5, -5, 3.3), butter.light),
      wash(
        discs(
          [
            [7, 6],
            [3, 11],
            [-8, -2],
          ],
          1.2,
        ),
        white,
      ),
    ],
  ],
];

/** An egg 30 tall, centred on the origin. */
export function egg(kind: number): Art {
  const [tone, pattern] = SHELLS[kind] ?? [cream, []];
  return [plump(ovoid(0, 0, 30), tone, 3.5, pattern), pen("M-7-4Q-6-9-3-11", white, 2.2, 0.9)];
}

/** The white rim is the eggs' alone: it lifts them off every ground, and says that they can be taken. */
export const eggs: Tiles = family("egg", [...SHELLS.keys()], (kind) => [
  groundShadow(34, 52, 17, 6),
  put({ x: 32, y: 37, turn: [-6, 7, -4, 5, -8][kind] ?? 0 }, pen(ovoid(0, 0, 30), white, 5), egg(kind)),
]);
