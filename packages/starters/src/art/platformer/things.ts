import { CELL, cell, compose, figure, outline, type Picture, paint, picture, pixelAt, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const SHELL: Picture = picture(`
  ..PPPpp...y.
  .PwwPppp..q.
  PPwPppqpkqq.
  PPpppppkpwwp
  Ppqppqpkpwkp
  pppppppkqppp
  .qqqqqqk.qq.`);

const LEGS: readonly Picture[] = strip(`
  .q..q..q.. ..q..q..q. .q..q..q.. q..q..q...`);

export const BEETLE: Animation = {
  duration: 120,
  frames: LEGS.map((legs, i) => figure([legs, 3, 13], [legs, 3, 14], [SHELL, 2, 6 + (i % 2)])),
};

const POLE: Picture = ["yy", "yO", ...Array<string>(11).fill("wW"), "sS"];

const CLOTH: Picture = picture(`
  MMMM......
  mmmmMMM...
  yyyyyyyyy.
  OOOOOOOOOO
  mmmmmmuu..
  mmuuuu....
  uu........`);

const WAVE: readonly number[] = [0, 0, 0, 1, 1, 1, 1, 0];

export const FLAG: Animation = {
  duration: 130,
  frames: [6, 4, 2, 0].map((phase) => {
    const cloth = paint(10, 8, (x, y) => pixelAt(CLOTH, x, y - (x < 2 ? 0 : (WAVE[(x + phase) % WAVE.length] ?? 0))));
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
