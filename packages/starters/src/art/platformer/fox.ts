import { cell, figure, nth, type Picture, picture, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const HEAD: Picture = picture(`
  .O.....o...
  .OO...or...
  .OMOOOor...
  OOOOoooor..
  Ooookooko..
  ooookookowk
  wwooowwwww.
  .WwwwwwwW..`);

const BLINK: Picture = HEAD.with(4, "Ooooooooo..").with(5, "oookkookkwk");

/** Up, level and down. */
const TAILS: readonly Picture[] = strip(`
  ww... ..... .....
  wwO.. ..... .....
  WOo.. wwO.. ...oo
  ooor. wWOoo .OOor
  .rorr .Worr wWor.
  ..rr. ..rr. wwr..`);

/** Standing, four steps of a run, leaping and falling. */
const BODIES: readonly Picture[] = strip(`
  ..Bbbbn.. .BBbbbn.. B.Bbbbn.. .BBbbbn.. B.Bbbbn.. ..Bbbbn.o oBBbbbn.o
  ..bowww.. ..oowwwo. .boowww.. ..oowww.. .boowww.. .boowwwo. .ooowwwr.
  ..oowwW.. .roowwW.. ..orwwW.. .ooowwr.. ..oowrW.. ..oowwW.. ..oowwW..
  ..or.rr.. Drr..ooE. ...oor... Eoo..rrD. ...rro... .oor.rD.. ..or.rrD.
  ..EE.DD.. ......... ...EE.... ......... ....DD... .E....... ..EE.....`);

/** `lift` raises the whole fox, and `nod` lowers its head. */
function fox(body: number, tail: number, { lift = 0, nod = 0, head = HEAD } = {}): Picture {
  return cell(
    [figure([nth(TAILS, tail), 1, 8 - lift]), 0, 0],
    [figure([nth(BODIES, body), 4, 10 - lift], [head, 4, 2 - lift + nod]), 0, 0],
    [figure([nth(TAILS, tail), 1, 8 - lift]).map((row) => row.slice(0, 6).replaceAll("k", ".")), 0, 0],
  );
}

const BREATH: readonly Picture[] = [fox(0, 0), fox(0, 0), fox(0, 1, { nod: 1 })];

export const FOX: Readonly<Record<"idle" | "run" | "jump" | "fall", Animation>> = {
  idle: { duration: 200, frames: [...BREATH, fox(0, 1, { nod: 1 }), ...BREATH, fox(0, 1, { nod: 1, head: BLINK })] },
  run: { duration: 90, frames: [fox(1, 1, { lift: 1 }), fox(2, 0), fox(3, 1, { lift: 1 }), fox(4, 2)] },
  jump: { frames: [fox(5, 2, { lift: 1 })] },
  fall: { frames: [fox(6, 0)] },
};
