import { flat, oval, times } from "@gridcade/svg-paint";
import { line, mirrored, plate } from "./airbrush.js";
import { ink, palette } from "./palette.js";

// Its parts, for the scenery and for the boss, which loses them one by one. Those in the singular are the right side's.

const { amber, coral, violet } = palette;

const saucer = "M-88 2Q-62 -17 0 -19Q62 -17 88 2Q60 17 0 19Q-60 17 -88 2Z";
const dome = "M-29 -14C-26 -40 26 -40 29 -14Q0 -6 -29 -14Z";

export const claw: string = plate("M58 6Q80 20 62 42Q65 24 46 13Z", "violet");
export const fang: string = plate("M30 12Q46 28 33 44Q34 29 20 16Z", "violet");
export const horn: string = plate("M40 -13L55 -34L52 -10Z", "violet");

export const body: string = [
  plate("M-22 15H22L12 27H-12Z", "violet"),
  plate(saucer, "violet"),
  mirrored(
    ...times(5, (i) =>
      line(`M${5 + 9 * i} ${-17 + 0.4 * i * i}Q${11 + 14 * i} -8 ${8 + 17 * i} ${7 - 0.25 * i * i}`, ink, 0.6, 0.6),
    ),
  ),
  flat("M-88 2Q0 12 88 2Q60 17 0 19Q-60 17 -88 2Z", ink, 0.55),
  line("M-87 2Q0 12 87 2", violet.light, 0.8),
  plate(dome, "magenta"),
  line("M-19 -24Q-13 -30.5 -4 -31", "white", 1.4),
].join("");

export const eye = "M3 -17L19 -24Q18 -14 4 -14Z";

export function lights(opacity: number): string {
  return mirrored(
    flat(eye, amber.mid, opacity),
    ...times(8, (i) => flat(oval(4.5 + 9 * i, 11.5 - 0.11 * i * i, 1.8 - 0.1 * i, 0.8), coral.mid, opacity)),
  );
}
