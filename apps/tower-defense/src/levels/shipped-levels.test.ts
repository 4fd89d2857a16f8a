import { readFileSync } from "node:fs";
import { greedyWins, search } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { NUMBERS, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { tracks } from "@gridcade/game-tower-defense/sound";
import { playtest } from "@gridcade/playtest";
import { verifyReplay } from "@gridcade/render-loop";
import { formatTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { en } from "../words/en.js";

// By their names, not by the folder, which may also hold a user's own.
const shipped = Object.keys(en.levelNames).map((name) => {
  const source = readFileSync(new URL(`../../levels/${name}.tdl`, import.meta.url), "utf8");
  return {
    name,
    source,
    ...checkLevel(source, { hasMusic: (path) => tracks.some((track) => path === `music/${track.name}.wav`) }),
  };
});

const playtests = new Map();
function playtestOf(level) {
  if (!playtests.has(level)) playtests.set(level, playtest(towerDefense, { setup: setupFor(level), search }));
  return playtests.get(level);
}

test.each(shipped)("$name is sound, fits the original game, and the bot wins it", ({ source, level, diagnostics }) => {
  expect(diagnostics).toEqual([]);
  expect(formatTdl(level, { source })).toBe(source);
  expect(level.waves.flat().length).toBeLessThanOrEqual(200);
  expect(verifyReplay(towerDefense, playtestOf(level).replay())).toMatchObject({ ok: true, state: { outcome: "won" } });
});

test("the levels' ratings rise from the easiest to the hardest", () => {
  const ratings = shipped.map(({ level }) => playtestOf(level).rating);
  expect(ratings.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3, 4, 4, 5, 5, 5]);
  // The last three are too close for the rating to tell apart.
  const spares = ratings.slice(0, 6).map(({ spare }) => spare);
  expect(spares).toEqual([...new Set(spares)].sort((a, b) => b - a));
});

test("the eight levels use every monster and every value of the optional fields", () => {
  const used = (pick) => new Set(shipped.flatMap(({ level }) => pick(level))).size;
  expect(shipped).toHaveLength(8);
  expect(used((level) => level.waves.flat().map(({ id }) => id))).toBe(10);
  expect([used((level) => level.plants), used((level) => level.water), used((level) => !level.padding)]).toEqual([
    3, 2, 2,
  ]);
  expect(used((level) => level.musicPath)).toBe(tracks.length);
});

test("each level leaves the greedy bot less to spare than the one before", () => {
  const tougher = (factor) => ({
    ...NUMBERS,
    monsters: Object.fromEntries(
      Object.entries(NUMBERS.monsters).map(([kind, row]) => [kind, { ...row, health: row.health * factor }]),
    ),
  });
  /** By how much the monsters' health can be multiplied before it finds no win. */
  const margins = shipped.map(({ level }) => {
    let [won, lost] = [0.5, 8];
    for (let round = 0; round < 7; round++) {
      const factor = Math.sqrt(won * lost);
      if (greedyWins({ level, numbers: tougher(factor) })) won = factor;
      else lost = factor;
    }
    return won;
  });
  expect(margins).toEqual([...new Set(margins)].sort((a, b) => b - a));
});
