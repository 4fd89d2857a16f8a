import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval } from "@gridcade/svg-paint";
import { flame, glow, line, mirrored, moved, plate, sprite } from "./airbrush.js";
import { type Hue, ink, palette } from "./palette.js";

const { amber, lime, magenta, violet } = palette;

/** Where a frame stands in the loop. `lag` follows `beat` by one frame, so that tails and tips trail the body. */
interface Pose {
  readonly beat: number;
  readonly lag: number;
}

const poses: readonly Pose[] = [
  { beat: 0, lag: -1 },
  { beat: 1, lag: 0 },
  { beat: 0, lag: 1 },
  { beat: -1, lag: 0 },
];

/** A chevron: wings raised, head down. */
function manta({ beat, lag }: Pose): string {
  const tip = -6.5 + 2.6 * beat;
  return [
    line(`M0 -4Q${1.8 * lag} -7 ${-1.2 * lag} -10`, magenta.mid, 1.2),
    mirrored(
      plate(`M2 -4Q7 ${-2 + lag} 13.4 ${tip - 1.5}Q13.6 ${4 + lag} 3 6.5Z`, "magenta"),
      flat(`M4 -0.6Q8 ${0.4 + lag} 11.8 ${tip + 2.4}Q10.4 ${2.6 + lag} 4 4.2Z`, violet.dark, 0.75),
      line(`M5.5 1.8Q8.6 ${1.2 + lag} 10.4 ${tip / 2 + 1.8}`, magenta.light, 0.6),
      plate("M1.4 5L4.4 4Q4.6 7.6 2.2 9.4Z", "steel"),
    ),
    plate("M0 -6.6Q5 -4 5 1.4Q4.4 5.4 0 7.2Q-4.4 5.4 -5 1.4Q-5 -4 0 -6.6Z", "magenta"),
    line("M-2 -3L0 -1.8L2 -3", magenta.dark, 0.7),
    flat("M0 1.2L4.7 -1.6Q5 4.6 0 5Q-5 4.6 -4.7 -1.6Z", ink),
    mirrored(flat("M0.7 2.5L3.9 0.2Q3.8 3.8 0.9 3.7Z", amber.light)),
  ].join("");
}

/** A dome over a fringe of tendrils. */
function medusa({ beat, lag }: Pose): string {
  const rim = 11.6 + 0.8 * beat;
  const crown = -8.2 + 0.7 * beat;
  const tendril = (x: number, length: number): string => {
    const path = `M${x} 1q${1.8 * beat} ${length / 3} ${0.5 * lag} ${length / 2}t${0.9 * lag + x / 9} ${length / 2}`;
    return line(path, lime.dark, 2.1) + line(path, lime.mid, 1.1);
  };
  return [
    mirrored(tendril(2.6, 8.4 + lag), tendril(8, 6.6 + lag)),
    plate(
      `M${-rim} 1.6C${-rim} -4 -6.5 ${crown} 0 ${crown}S${rim} -4 ${rim} 1.6Q9 4 6 2.2Q0 5.4 -6 2.2Q-9 4 ${-rim} 1.6Z`,
      "lime",
    ),
    mirrored(flat(oval(8.2, -0.4, 1.2), lime.light), flat(oval(6, -3.8, 0.9), lime.dark)),
    plate(oval(0, -1.4, 4, 3.6), "steel"),
    flat(oval(0.7 * lag, -0.6, 2.2), magenta.dark),
    flat(oval(0.7 * lag, -0.6, 0.9, 1.9), ink),
    flat("M-4.6 -3.8Q0 -7.4 4.6 -3.8L0 -2.4Z", lime.mid),
    line("M-4.4 -3.8L0 -2.4L4.4 -3.8", ink, 0.8),
  ].join("");
}

/** An arch: two sickles that snap below an armoured head. */
function reaper({ beat, lag }: Pose): string {
  return [
    mirrored(
      plate(`M2 -5L${6.6 + 0.6 * lag} -9.6L6.4 -3Z`, "coral"),
      moved(
        `rotate(${12 * beat + 4 * lag} 6 -3)`,
        plate("M5 -5.4C14 -7.4 15.4 4.4 6.2 8.8C9.2 4.6 9 0.6 5 -0.4Z", "amber"),
        flat("M8.4 1.6L5.8 3.6L8.2 4.4Z", amber.light),
        line("M9 -3.4Q11.4 -1.4 11 2", amber.light, 0.7),
      ),
    ),
    plate("M-2.8 -7H2.8L6.4 -3.4L5 1.6L0 5.4L-5 1.6L-6.4 -3.4Z", "amber"),
    flat("M-5.2 -3.2L0 -1.8L5.2 -3.2L4 0.6L0 2.4L-4 0.6Z", ink),
    line("M-3.6 -1.3L0 0.2L3.6 -1.3", palette.coral.mid, 1.5),
    flat(oval(1.9 * lag, 0.2 - 0.8 * Math.abs(lag), 1.2), "white"),
    line("M0 -6.4V-3.6", amber.dark, 0.9),
  ].join("");
}

const looks: readonly (readonly [Hue, (pose: Pose) => string])[] = [
  ["magenta", manta],
  ["lime", medusa],
  ["amber", reaper],
];

export const invaderHues: readonly Hue[] = looks.map(([hue]) => hue);

function deserter({ beat, lag }: Pose): string {
  return moved(
    `rotate(${6 * lag})`,
    moved("translate(0 -6) scale(1 -1)", flame("amber", 2.2, 10 + 2 * beat)),
    mirrored(plate("M3 -3.6L7.2 -7L6.8 1L4 3Z", "violet")),
    plate("M-2.6 -6.6H2.6L3.2 -4H-3.2Z", "steel"),
    plate(oval(0, 1, 5.7, 6), "coral"),
    plate(oval(0, 1.8, 3.6), "lime"),
    mirrored(flat(oval(1.5, 1.4, 1, 1.3), ink)),
    flat(oval(0, 3.9, 0.7, 0.6), ink),
  );
}

export const invaderSprites: readonly SpriteSource[] = poses.flatMap((pose, frame) => [
  ...looks.map(([hue, draw], look) =>
    sprite(`invader-${look}-${frame}`, [42, 34], glow(hue, oval(0, 0, 21, 17), 0.65), draw(pose)),
  ),
  sprite(`deserter-${frame}`, [28, 48], glow("coral", oval(0, 0, 13), 0.6), deserter(pose)),
]);
