import { CELL, cell, compose, figure, outline, type Picture, paint, picture, pixelAt, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const SHELL: Picture = picture(`
  ...PPPp......w
  .PPwwPppp...ww
  .PwPppqppkSSW.
  PPPppppqkSwwS.
  PpqppqpqkSwkS.
  pppppppqkSSSS.
  .qqqqqqqk.SS..`);

const LEGS: readonly Picture[] = strip(`
  .S..S..S.. ..S..S..S. .S..S..S.. S..S..S...`);

export const BEETLE: Animation = {
  duration: 120,
  frames: LEGS.map((legs, i) => figure([legs, 2, 13 + (i % 2)], [legs, 2, 14], [SHELL, 1, 6 + (i % 2)])),
};

const POLE: Picture = ["yy", "yO", ...Array<string>(11).fill("wW"), "sS"];

const CLOTH: Picture = picture(`
  MMMMMMMMMM
  mmmwmmmmm.
  mmwwwmmm..
  mmmwmmmm..
  mmmmmmmmm.
  uuuuuuuuuu`);

const WAVE: readonly number[] = [0, 0, 0, 1, 1, 1, 1, 0];

export const FLAG: Animation = {
  duration: 130,
  frames: [6, 4, 2, 0].map((phase) => {
    const cloth = paint(10, 7, (x, y) => pixelAt(CLOTH, x, y - (x < 2 ? 0 : (WAVE[(x + phase) % WAVE.length] ?? 0))));
    return figure([POLE, 3, 1], [cloth, 5, 3]);
  }),
};

const DECK: Picture = picture(`
  yyyywwwwwwwwwwwwwwwwwwwwwwyyyy
  yOOossssssssSBBBBSssssssssyOOo
  oorrSSSSSSSSSbbbbSSSSSSSSSoorr
  ...SSS.......nnnn.......SSS...`);

const LIFT: Picture = outline(compose(2 * CELL, CELL, [[DECK, 1, 1]]));

export const LIFT_LEFT: Animation = { frames: [cell([LIFT, 0, 0])] };
export const LIFT_RIGHT: Animation = { frames: [cell([LIFT, -CELL, 0])] };
