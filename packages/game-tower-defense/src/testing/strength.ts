import { createRandom, nextFloat, nextInt } from "@gridcade/random";
import { type Level, parseTdl } from "@gridcade/tdl-parser";
import { DEFAULT_BUDGET } from "../bot/effort.js";
import { searchPlans } from "../bot/local-search.js";
import { taskFor } from "../bot/task.js";
import { MONSTER_KINDS, type MonsterKind, NUMBERS, withTougherMonsters } from "../rules/numbers.js";
import type { Setup } from "../rules/setup.js";

/** A winding road, and waves that grow, each of one or two kinds of monster. */
export function generateLevel(seed: number): Level {
  const random = createRandom(seed, "level");
  const between = (low: number, high: number): number => low + Math.floor(nextFloat(random) * (high - low + 1));
  const bends = Array.from(
    { length: between(2, 5) },
    (_, bend) => `${between(2, 5)}R${between(1, 6)}${"DU"[bend % 2]}`,
  );
  const waves = Array.from({ length: between(3, 8) }, (_, wave) => {
    const groups = Array.from({ length: between(1, 2) }, () => {
      const id = nextInt(random, 1, MONSTER_KINDS.length);
      const { health } = NUMBERS.monsters[MONSTER_KINDS[id - 1] as MonsterKind];
      const count = Math.min(14, Math.ceil((100 + 110 * wave) / health));
      return `(${id},${between(2, 12) / 10})_`.repeat(count);
    });
    return `[${groups.join("")}]`;
  });
  const padding = Array.from({ length: 4 }, () => between(0, 2));
  const fields = `LIFE=${between(1, 10)}\nMONEY=${between(10, 35) * 10}\nPADDING=${padding.join()}`;
  return parseTdl(`${fields}\nPATH=${bends.join("")}\nWAVES=${waves.join(";")}`).level as Level;
}

/** The level with every monster's health multiplied. */
export function toughened(level: Level, factor: number): Setup {
  return { level, numbers: withTougherMonsters(NUMBERS, factor) };
}

/** Whether the search wins at its default budget. It does not stop to rate the level. */
export function searchWins(setup: Setup): boolean {
  return searchPlans(taskFor(setup, 1, DEFAULT_BUDGET)).best.ending.reason === "won";
}

/** By how much the monsters' health can be multiplied before a bot finds no win, by bisection. */
export function marginOf(level: Level, wins: (setup: Setup) => boolean, [won, lost] = [0.25, 16], rounds = 7): number {
  for (let round = 0; round < rounds; round++) {
    const factor = Math.sqrt(won * lost);
    if (wins(toughened(level, factor))) won = factor;
    else lost = factor;
  }
  return won;
}
