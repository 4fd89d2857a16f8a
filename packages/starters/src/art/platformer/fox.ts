import { figure, nth, type Picture, picture, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const HEAD: Picture = picture(`
  .D.....D..
  .OO...or..
  .OMOOOor..
  OOOOoooor.
  Ooookooko.
  ooookookwk
  wwMoowwwww
  .WwwwwwwW.`);

const BLINK: Picture = HEAD.with(4, "Ooooooooo.");

/** Up, level and down. */
const TAILS: readonly Picture[] = strip(`
  w.... ..... .....
  ww... ..... .....
  wW... ww... .....
  Oo... wwO.. ...or
  Oor.. WOoor .OOor
  oorrr .oorr wwor.
  .rrr. ..rr. wWr..`);

/** Standing, four steps of a run, leaping and falling. */
const BODIES: readonly Picture[] = strip(`
  ..Bbbbn.. .BBbbbn.. B.Bbbbn.. .BBbbbn.. B.Bbbbn.. ..Bbbbn.o oBBbbbn.o
  ..bowww.. ..oowwwo. .boowww.. ..oowww.. .boowww.. .boowwwo. .ooowwwr.
  ..oowwW.. .roowwW.. ..orwwW.. .ooowwr.. ..oowrW.. ..oowwW.. ..oowwW..
  ..or.rr.. Drr..ooE. ...oor... Eoo..rrD. ...rro... .oor.rD.. ..or.rrD.
  ..EE.DD.. ......... ...EE.... ......... ....DD... .E....... ..EE.....`);

/** `lift` raises the whole fox, and `nod` lowers its head. */
function fox(body: number, tail: number, { lift = 0, nod = 0, head = HEAD } = {}): Picture {
  return figure([nth(TAILS, tail), 1, 7 - lift], [head, 5, 2 - lift + nod], [nth(BODIES, body), 5, 10 - lift]);
}

const BREATH: readonly Picture[] = [fox(0, 0), fox(0, 0), fox(0, 1, { nod: 1 })];

export const FOX: Readonly<Record<"idle" | "run" | "jump" | "fall", Animation>> = {
  idle: { duration: 200, frames: [...BREATH, fox(0, 1, { nod: 1 }), ...BREATH, fox(0, 1, { nod: 1, head: BLINK })] },
  run: { duration: 90, frames: [fox(1, 1, { lift: 1 }), fox(2, 0), fox(3, 1, { lift: 1 }), fox(4, 2)] },
  jump: { frames: [fox(5, 2, { lift: 1 })] },
  fall: { frames: [fox(6, 0)] },
};
