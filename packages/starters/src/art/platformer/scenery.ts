import { CELL, cell, compose, figure, outline, type Picture, paint, picture, pixelAt, strip } from "../picture.js";
import { clump } from "./clump.js";

/** The left end, the middle and the right end. */
export const LEDGES: readonly Picture[] = strip(`
  .kkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkk.
  kWWWWWWWWWWWWWWe WWWWWWWWWWWWWWWe WWWWWWWWWWWWWWEk
  kWEDEEEeeeEEEEEd EEDEEEEEEeeEEDEd EEEEeeeEEEEEDEek
  kEEEEEEEEEEeeEEd EEEEeeeEEEEEEEEd EEEEEEEEeeEEEEek
  keeeeeeeeeeeeeeD eeeeeeeeeeeeeeeD eeeeeeeeeeeeeedk
  .kkkkddDkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkddDkkkk.
  ....kedDk....... ................ .......kedDk....
  .....kkk........ ................ ........kkk.....`).map((ledge) => cell([ledge, 0, 0]));

const SPIKE: Picture = picture(`
  .w..
  .w..
  .wS.
  .wS.
  wwsS
  wssS
  wsSS`);

export const SPIKES: Picture = figure([SPIKE, 1, 9], [SPIKE, 6, 9], [SPIKE, 11, 9]);

/** Two grasses, three flowers and a reed. */
export const PLANTS: readonly Picture[] = strip(`
  ............ ............ ............ ............ ............ ...d........
  ............ ............ ..w......... ............ ............ ...D....d...
  ............ ............ .wyw........ .......m.m.. ............ ...D....D...
  ............ ............ ..w.....w... .......mMm.. ..y......... ...h....D...
  ............ .....G...... ..h....wyw.. ..m.m..umu.. .yoy....y... ...h....h...
  ............ ..G..g...G.. ..h.....w... ..mMm...h... ..y....yoy.. .g.h..g.h...
  ..G.....G... ..g..g..g... g.h.g...h... ..umu.g.h.g. ..h..G..y... .g.h.g..h.g.
  G.g.G...g.G. G.hg.h.gh.G. .ghg..g.h.g. ...h...ghg.. g.h..g..h.g. ..ghg..ghg..
  .hhh...hhh.. .hhhhhhhhh.. ..h....hhh.. ..hhh...h... .hh.hh..hh.. ..hhh..hhh..`).map((plant) => cell([plant, 2, 7]));

const MUSHROOMS: Picture = picture(`
  ..MMmm.......
  .Mwwmmmu.....
  Mmwwmmwmu....
  mmmmmmmuu.Mm.
  .uuuuuuu.Mwmu
  ...WWW...uuuu
  ...wwW....wW.
  ...wwW....wW.`);

const SIGN: Picture = picture(`
  WWWWWWWWWWWE
  WEEEEEEDEEEe
  WEEEEEEDDEEe
  WEDDDDDDDDEe
  WEEEEEEDDEEe
  WEEEEEEDEEEe
  eeeeeeeeeeed
  .....DD.....
  .....ed.....
  .....ed.....
  .....ed.....
  .....ed.....`);

const ROCK: Picture = picture(`
  ...wwss.....
  .wwsssssS...
  .wssssssSS..
  sssssssSSS.s
  gsSSSSSSSgsS`);

const FENCE: Picture = picture(`
  ...ww......ww...
  ...wW......wW...
  WWWwWWWWWWWwWWWW
  EEEwWEEEEEEwWEEE
  ...wW......wW...
  ...wW......wW...
  ...wW......wW...
  WWWwWWWWWWWwWWWW
  ...wW......wW...
  ...wW......wW...
  ...WW......WW...`);

export const PROPS: readonly Picture[] = [
  figure([MUSHROOMS, 1, 8]),
  figure([SIGN, 2, 4]),
  figure([ROCK, 2, 11]),
  cell([FENCE, 0, 5]),
];

// biome-ignore format: a list of balls
export const BUSH: Picture = outline(
  compose(2 * CELL, CELL, clump([[16, 10, 8], [8, 14, 7], [24, 14, 7], [16, 17, 6]], "GgghH", 0.07)),
  "H",
);

const TRUNK: Picture = picture(`
  .DD..DDD..DD..
  ..DD.DDD.DD...
  ...DDDDDDD....
  ....DDDDD.....
  ....dDDDD.....
  ....eddDD.....
  ....eeddD.....
  ....EeddD..gG.
  ....EeedD.dhg.
  ....EeeddDD...
  ....EdedD.....
  ....EdedD.....
  ....EeedD.....
  ....EeDDD.....
  ....EeDxD.....
  ....EeedD.....
  ....EeedD.....
  ...EEeeddD....
  ...EeededD....
  .EEeedeeddDD..`);

const APPLE: Picture = ["Mm", "mu"];

// biome-ignore format: lists of balls
export const TREE: Picture = outline(
  compose(3 * CELL, 4 * CELL, [
    ...clump([[15, 37, 9], [33, 37, 9], [24, 36, 9]], "hhHH", 0.07),
    [TRUNK, 18, 44],
    ...clump([[24, 17, 13], [36, 28, 11], [12, 27, 11], [25, 31, 10]], "GgghH", 0.06),
    [APPLE, 13, 29], [APPLE, 29, 15], [APPLE, 38, 30], [APPLE, 26, 34],
  ]),
);

const RIPPLE: Picture = picture(`
  ..cccc..........
  ccBBBBcc......cc
  BBbbbbBBccccccBB
  bbbbbbbbBBBBBBbb
  bbbbbbbbbbbbbbbb
  bbbbbbbbbbbbbbbb
  bbbBBBbbbbbbbbbb
  bbbbbbbbbbbbbbbb
  bbbbbbbbbbbBBbbb
  bbbbbbbbbbbbbbbb
  nbbbnnnbnbbbnnnb
  bnnnbbbnbnnnbbbn`);

export const WATER: readonly Picture[] = [0, 4, 8, 12].map((shift) =>
  paint(CELL, CELL, (x, y) => pixelAt(RIPPLE, (y < 8 ? x + shift : x + CELL - shift) % CELL, y - 4)),
);

export const DEEP_WATER: Picture = paint(CELL, CELL, (x, y) =>
  (y === 3 && x > 8 && x < 13) || (y === 10 && x > 1 && x < 5) ? "b" : "n",
);
