import { CELL, cell, figure, outline, type Picture, paint, picture, recolor, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const SLAB: Picture = picture(`
  cAAAAAAAAAAAAAac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  AaaaAAaaaaaaaaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaacaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  AaaaaccaaaaAaaac
  Aaaaaaaaaaaaaaac
  Aaaaaaaaaaaaaaac
  aaaaaaaaaaaaaacc
  cccccccccccccccC`);

const PAVING: Picture = picture(`
  cAAAAAAAacAAAAac
  AaaaaaaaacAaaaac
  AaaaaaaaacAaaaac
  AaaaaacaacAaaaac
  AaaaaaaaacAaaaac
  AaaaaaaaacAaaaac
  aaaaaaaaacaaaaac
  cccccccccCcccccc
  aAAAacAAAAAAAAac
  AaaaacAaaaaaaaac
  AaaaacAaaaaaaaac
  AaaaacAaaaAAaaac
  AaaaacAaaaaaaaac
  AaaaacAaaaaaaaac
  aaaaacaaaaaaaacc
  cccccCcccccccccC`);

const CRACK: Picture = picture(`
  .....C.
  ....CA.
  ....C..
  ..CCAC.
  .CAA..c
  .C.....
  c......`);

const MOSS: Picture = picture(`
  ....g....
  .g.ggh...
  hgghhhgh.
  ..hh...hh
  ...h.....`);

const WALL: Picture = picture(`
  kkkkkkkkkkkkkkkk
  BBBBBBBBBBBBBBBB
  BbbBBBBbBBBBBbBB
  NNNNNNNNNNNNNNNN
  BBbbbbnNBbbbbbnN
  bbbbbbnNbbbbnbnN
  bnnnnnnNnnnnnnnN
  NNNNNNNNNNNNNNNN
  bbnNBbbbbbnNBbbb
  bbnNbbnbbbnNbbbb
  nnnNnnnnnnnNnnnn
  NNNNNNNNNNNNNNNN
  bbnnnnnNbbbnnnnN
  nnnnnnnNnnnnnnnN
  NNNNNNNNNNNNNNNN
  xxxxxxxxxxxxxxxx`);

const LEAVES: Picture = picture(`
  HhgGGghH
  hgGGgggh
  hgGggghh
  hggggghH
  HhgghhhH
  HhhhhhHu
  uHHhHHuu
  HuuHuuuH`);

/** A hedge, whose rows of clumps are staggered. */
const WALL_TOP: Picture = paint(CELL, CELL, (x, y) => LEAVES[y % 8]?.[(x + (y < 8 ? 0 : 4)) % 8] ?? "h");

const FLOWERS: Picture = picture(`
  .w.......
  wyw......
  .w.....M.
  .h....MyM
  .......M.
  .......h.`);

const FLAMES: readonly Picture[] = strip(`
  ..o... ...o.. ....o. .o....
  ..oo.. ...o.. ...... ...o..
  .oOo.. ..oOo. ..oo.. ..oo..
  .oOOo. .oOOo. .oOOo. .oOOo.
  oOyyOo .OyyOo oOyOOo oOOyO.
  oywyOo oOywyo oywyOo oOwwyo
  .OwwO. .OwwO. .OwwO. .OwwO.`);

const SCONCE: Picture = picture(`
  sssSSS
  .SSSS.
  ..ed..
  ..ed..
  ..SS..`);

const WARM_WALL: Picture = recolor(WALL, { B: "E", b: "B", n: "b" });

const LIT_WALL: Picture = paint(CELL, CELL, (x, y) => {
  const isNear = (x - 7.5) * (x - 7.5) + (y - 6) * (y - 6) < 48;
  return (isNear ? WARM_WALL : WALL)[y]?.[x] ?? "k";
});

const STAIRS: Picture = picture(`
  ssssssssssssssSk
  sSkkkkkkkkkkkkSk
  sSkdewwwwwwedkSk
  sSkdewwwwwwedkSk
  sSkdeOOOOOOedkSk
  sSkdyyyyyyyydkSk
  sSkdyyyyyyyydkSk
  sSkdeeeeeeeedkSk
  sSkyyyyyyyyyykSk
  sSkOOOOOOOOOOkSk
  sSkddddddddddkSk
  sSkwwwwwwwwwwkSk
  sSkWWWWWWWWWWkSk
  SCkNNNNNNNNNNkCk
  kksssssssssssskk
  cCSSSSSSSSSSSSCc`);

const GRATE: Picture = picture(`
  .S..S..S..S.
  SSSSkkkkSSSS
  .S.kssssk.S.
  .S.kskksk.S.
  .SkkskkskkS.
  .SkwyyyyOkS.
  .SkyykkyOkS.
  .SkyykkyOkS.
  .SkOOOOOokS.
  SSSkkkkkkSSS
  .S..S..S..S.
  .S..S..S..S.`);

const BONES: Picture = picture(`
  .wwwW.......
  wwwwwW......
  wNwwNW......
  wNwwNW....w.
  .wwWW.....wW
  .W.W.....W..
  ........W...
  ......wW....
  .......W....`);

const RUBBLE: Picture = picture(`
  .......BB...
  .......bn...
  ..BBb.......
  .BBbbn......
  .Bbbnn...Bb.
  ..nnn...Bbbn
  .........nn.
  B....Bn.....`);

const DARK_STAIRS: Picture = recolor(STAIRS, { w: "N", W: "X", y: "N", O: "X", e: "x", d: "k", N: "k" });

function still(frame: Picture): Animation {
  return { frames: [frame] };
}

export const CRYPT: Readonly<Record<string, Animation>> = {
  "stairs-shut": still(cell([DARK_STAIRS, 0, 0], [GRATE, 2, 2])),
  stairs: still(STAIRS),
  "floor-0": still(SLAB),
  "floor-1": still(PAVING),
  "floor-2": still(cell([SLAB, 0, 0], [CRACK, 6, 3])),
  "floor-3": still(cell([PAVING, 0, 0], [MOSS, 2, 5])),
  wall: still(WALL),
  "wall-top": still(WALL_TOP),
  flowers: still(cell([WALL_TOP, 0, 0], [FLOWERS, 3, 5])),
  torch: {
    duration: 120,
    frames: FLAMES.map((flame) => cell([LIT_WALL, 0, 0], [figure([SCONCE, 5, 8]), 0, 0], [flame, 5, 1])),
  },
  bones: still(outline(cell([BONES, 2, 4]), "N")),
  rubble: still(outline(cell([RUBBLE, 2, 5]), "N")),
};
