import type { Bot } from "@gridcade/render-loop";
import { type Level, parseTdl } from "@gridcade/tdl-parser";
import type { Command } from "../rules/commands.js";
import { NUMBERS, type TowerKind, type Track } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";
import type { State } from "../rules/state.js";

const MARCH = "[(8,0)_(1,1.5)_(1,0.7)_(3,2.5)_(5,1)_(6,0.6)_(2,3)_(9,1)_(4,2)_(10,0.5)_(1,1.5)_(7,8)_(9,2)]";
const WAVES = 200;
/** From the keep back along the road, each with its upgrades. */
const DEFENDERS: readonly [TowerKind, ...Track[]][] = [
  ["arrow", "damage", "damage", "damage", "rate", "rate", "special", "special"],
  ["poison", "damage", "special"],
  ["bomb", "damage", "special"],
  ["ice", "special", "special", "special", "special", "special", "rate", "rate"],
];

/** A game that plays itself, for show: every monster walks a straight road of `steps` tiles, and falls before the keep. */
export function createParade(steps: number): { setup: Setup; bot: Bot<Command, State> } {
  const waves = Array.from({ length: WAVES }, () => MARCH).join(";");
  const { level } = parseTdl(
    `LIFE=9999\nMONEY=9999\nPATH=${steps}R\nPADDING=3,3,99,99\nWATER=0\nPLANTS=1\nWAVES=${waves}`,
  );
  const ordersOf = ({ world, waves: { phase } }: State, tick: number): Command[] => {
    if (tick > 0) return phase === "clearing" ? [{ type: "call-wave" }] : [];
    const { end } = world.board;
    return DEFENDERS.flatMap(([tower, ...tracks], index): Command[] => {
      const tile = { x: end.x - 1 - index, y: end.y - 1 };
      return [
        { type: "build", tower, ...tile },
        ...tracks.map((track) => ({ type: "upgrade" as const, track, ...tile })),
      ];
    });
  };
  return {
    setup: { level: level as Level, numbers: { ...NUMBERS, firstBreak: 0 } },
    bot: { seat: 0, sample: ordersOf },
  };
}
