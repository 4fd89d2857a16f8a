import { cell, figure, nth, type Picture, picture, strip } from "../picture.js";
import type { Animation } from "../sprite-sheet.js";

const HOOD: Picture = picture(`
  TT.TTTtt..
  .tTTTttttu
  .TTttuuuuu
  .TtuFFFFFF
  .tukkwkkwk
  .tukkwkkwk
  .ttufFFFFf
  ..uuuffff.`);

const BLINK: Picture = HOOD.with(4, ".tukkkkkkk");

const SACK: Picture = picture(`
  ...Ee
  .EEd.
  EEEee
  EyEee
  Eeeed
  .edd.`);

/** Standing, then four steps of a run. */
const CLOAKS: readonly Picture[] = strip(`
  .tTttt.. .tTtttF. .tTttt.. .tTttt.. .tTttt..
  .tFttu.. tFtttu.. .ttFtu.. ttttFF.. .tFttu..
  .udyuu.. uuddyu.. .uddyu.. uuddyu.. .uddyu..
  .uu.uu.. ed...uE. ..uuu... Eu...de. ..uuu...
  .EE.ee.. ........ ..EE.... ........ ...ee...`);

/** `lift` raises the whole figure, and `nod` lowers its head. */
function thief(step: number, { lift = 0, nod = 0, hood = HOOD } = {}): Picture {
  return cell(
    [figure([SACK, 1, 7 + nod]), 0, 0],
    [figure([nth(CLOAKS, step), 5, 10 - lift], [hood, 3, 2 - lift + nod]), 0, 0],
  );
}

const HELMET: Picture = picture(`
  .MMmmr...
  Mmkwwss..
  mkwwsssS.
  .kwssssS.
  .sssSSSSS
  .SSfkFkF.
  .SSFFFFFf
  ..Sfdddd.`);

const TABARDS: readonly Picture[] = strip(`
  wsMmmmrS wsMmmmrS wsMmmmrS wsMmmmrS wsMmmmrS
  sSmmymr. sSmmymr. sSmmymr. sSmmymr. sSmmymr.
  Ffddydd. F.ddydd. .Fddydd. .dFdydd. .Fddydd.
  .mmmmrr. .mmmmrr. .mmmmrr. .mmmmrr. .mmmmrr.
  .SS..SS. sS....SS ..SSS... SS....sS ...SSS..
  .ss..ss. ........ ..ss.... ........ ....ss..`);

const LANTERNS: readonly Picture[] = strip(`
  Fd. Fd.
  eee eee
  ywy Oyy
  ywO ywy
  eed eed`);

function guard(step: number, flame: number, { nod = 0, swing = 0 } = {}): Picture {
  return cell(
    [figure([nth(TABARDS, step), 3, 9], [HELMET, 2, 1 + nod]), 0, 0],
    [figure([nth(LANTERNS, flame), 12, 9 - swing]), 0, 0],
  );
}

const BUBBLE: Picture = picture(`
  .wwwwww.
  wwwmmwww
  wwwmmwww
  wwwmmwww
  wwwmmwww
  wwwwwwww
  wwwmmwww
  wwwmmwwW
  .WwwwwW.
  ...wW...`);

const BREATH: readonly Picture[] = [thief(0), thief(0), thief(0, { nod: 1 })];

export const PEOPLE: Readonly<Record<string, Animation>> = {
  idle: { duration: 220, frames: [...BREATH, thief(0, { nod: 1 }), ...BREATH, thief(0, { nod: 1, hood: BLINK })] },
  run: { duration: 90, frames: [thief(1, { lift: 1 }), thief(2), thief(3, { lift: 1 }), thief(4)] },
  guard: { duration: 400, frames: [guard(0, 0), guard(0, 1, { nod: 1 })] },
  "guard-run": {
    duration: 130,
    frames: [guard(1, 0, { nod: 1 }), guard(2, 1, { swing: 1 }), guard(3, 0, { nod: 1 }), guard(4, 1, { swing: 1 })],
  },
  alert: { duration: 140, frames: [figure([BUBBLE, 4, 5]), figure([BUBBLE, 4, 4])] },
};
