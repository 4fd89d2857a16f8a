import { cell, figure, type Picture, picture, strip } from "./picture.js";
import type { Animation } from "./sprite-sheet.js";

// Both games draw these, so both palettes have w, the highlight, and 1 to 4, the gem's tones from light to dark.
const TURNS: readonly Picture[] = strip(`
  ..w11122.. ...w112... ....w1.... ...1122... ..112w13..
  .ww111223. ..w11223.. ...w123... ..1w1233.. .112ww133.
  1w11122233 .1w112233. ...w123... .11w12333. 112ww12333
  2221133344 .22133344. ...2134... .22213444. 22w1133344
  .22123344. ..212344.. ...2134... ..221344.. .21123344.
  ..212344.. ..212344.. ...2134... ..221344.. ..212344..
  ...2234... ...2234... ....23.... ...2234... ...2234...
  ....34.... ....34.... ....34.... ....34.... ....34....`);

export const GEM: Animation = { duration: 120, frames: TURNS.map((turn) => figure([turn, 3, 4])) };

const STAR: Picture = picture(`
  .ww.
  wwww
  wwww
  .ww.`);

/** Nearly white, so that a game can tint it. */
export const SPARK: Animation = { frames: [cell([STAR, 6, 6])] };
