import { ARCADE, NUMBERS, WEAPONS } from "@gridcade/game-invaders/rules";
import { portraitOf } from "@gridcade/game-invaders/view";
import type { Help } from "@gridcade/game-kit";
import { Icon } from "./icon.js";
import type { Mode } from "./modes.js";
import { words } from "./words/index.js";

export type Thing = readonly [sprites: readonly string[], title: string, text: string];

/** The little that must be known to play a mode. */
export function essentialsOf(mode: Mode): Thing[] {
  const t = words();
  if (mode === "arcade")
    return [
      [["invader-0-0"], t.closeKills, t.closeKillsHint],
      [["orb", "dart"], t.grazing, t.grazingHint],
      [["courier"], t.courier, t.courierHint],
      [["bonus-beam"], t.actions.beam, t.arcadeBeamHint(ARCADE.arcade?.grazesPerBeam ?? 0)],
    ];
  return [
    [["invader-0-0", "invader-1-0", "invader-2-0"], t.invaders, t.points(NUMBERS.invader.points)],
    [["deserter-0"], t.deserter, t.deserterHint(NUMBERS.deserter.points)],
    [["bonus-life"], t.life, t.lifeHint],
    [["bonus-beam"], t.actions.beam, t.beamHint(NUMBERS.beam.stock)],
  ];
}

function detailsOfArcade(): Thing[] {
  const t = words();
  const foes = Object.keys(t.foes) as (keyof typeof t.foes)[];
  return [
    [["icon-trophy"], t.combo, t.comboHint],
    ...WEAPONS.map((weapon): Thing => [[`bonus-${weapon}`], t.weapons[weapon].name, t.weapons[weapon].hint]),
    ...foes.map((kind): Thing => [[portraitOf(kind)], t.foes[kind].name, t.foes[kind].hint]),
  ];
}

export function helpFor(mode: Mode): Help {
  const t = words();
  const things = [...essentialsOf(mode), ...(mode === "arcade" ? detailsOfArcade() : [])];
  return {
    goal: t.goals[mode],
    points: things.map(([[sprite = ""], title, text]) => ({ icon: <Icon name={sprite} />, title, text })),
    touch: t.touchHint,
  };
}
