import { type Details, searchKeeping } from "@gridcade/game-tower-defense/bot";
import {
  type Command,
  fingerprintOf,
  type Setup,
  setupFor,
  TICKS_PER_SECOND,
  towerDefense,
} from "@gridcade/game-tower-defense/rules";
import { type Playtest, playtest } from "@gridcade/playtest";
import { hashState, parseReplay } from "@gridcade/render-loop";
import { type Level, parseTdl } from "@gridcade/tdl-parser";
import type { LevelInput } from "../files/level-inputs.js";
import { readLevel } from "../formats/read-level.js";
import { plural } from "../plural.js";
import type { Play, Played, PlayOptions, Table } from "./result.js";
import { clockOf, whyNotWon } from "./verdict.js";

/** The parser knows where each monster stands, and tells it to a check that reports one. */
function placeOfWave(bytes: Uint8Array, { waves }: Level, wave: number): Play["place"] {
  const code = "no-win";
  const index = waves.slice(0, wave - 1).reduce((sum, monsters) => sum + monsters.length, 0);
  const { diagnostics } = parseTdl(bytes, {
    check: (_, report) => report({ severity: "error", code, message: "", fields: ["WAVES"], index }),
  });
  const found = diagnostics.find((diagnostic) => diagnostic.code === code);
  return found && { line: found.line, column: found.column };
}

/** A level with errors has no `setup`. */
function isStale(replay: Uint8Array, setup?: Setup): boolean {
  const old = parseReplay(replay, towerDefense).replay?.setup;
  const playOf = ({ level, numbers }: Setup): string => fingerprintOf(level) + hashState(numbers);
  return old !== undefined && (!setup || playOf(old) !== playOf(setup));
}

/** Waves and the levels of towers count from 1, as the game shows them. */
function playOf(attempt: Playtest<Command, Setup, Details>, level: Level, minLives: number): Play {
  const { verdict, rating, spent: simulations, budget } = attempt;
  const details = attempt.details as Details;
  const waves = details.waves.map((standing, index) => ({ wave: index + 1, ...standing }));
  const build = details.towers.map(({ kind, x, y, levels: { damage, rate, range, special }, targeting, spent }) => {
    const levels = { damage: damage + 1, rate: rate + 1, range: range + 1, special: special + 1 };
    return { kind, x, y, levels, targeting, spent };
  });
  const lives = waves.at(-1)?.lives ?? 0;
  const seconds = Math.round(attempt.ticks / TICKS_PER_SECOND);
  const kept = `${lives} of ${level.life} ${level.life === 1 ? "life" : "lives"}`;
  const message = attempt.won
    ? `won in ${clockOf(seconds)} with ${kept}, after ${plural(simulations, "simulation")}`
    : whyNotWon(attempt, "simulation") + (details.outcome === "too-heavy" ? "; raise --budget" : "");
  const tables: Table[] = [
    {
      head: ["wave", "lives", "gold", "in towers"],
      rows: waves.map(({ wave, lives, gold, spent }) => [wave, lives, gold, spent]),
    },
    {
      head: ["tower", "x", "y", "damage", "rate", "range", "special", "target"],
      rows: build.map(({ kind, x, y, levels, targeting }) => [kind, x, y, ...Object.values(levels), targeting]),
    },
  ];
  const reached = { outcome: details.outcome, wave: waves.length, waveCount: level.waves.length };
  const facts = { ...reached, lives, startingLives: level.life, minLives, seconds, simulations, budget, waves, build };
  return { verdict, message, rating, facts, tables };
}

export function playTdl(input: LevelInput, options: PlayOptions & { readonly minLives?: number }): Played {
  const read = readLevel(input);
  if ("diagnostics" in read) return { ...read, isStale };
  const { level, bytes } = read;
  const minLives = Math.min(options.minLives ?? 1, level.life);
  const setup = setupFor(level);
  const attempt = playtest(towerDefense, {
    setup,
    seed: options.seed,
    budget: options.budget,
    search: searchKeeping(minLives),
    onProgress(progress) {
      const wave = (progress.details?.wave ?? 0) + 1;
      options.onProgress(progress, "simulation", `wave ${wave} of ${level.waves.length} reached`);
    },
  });
  const place = attempt.won ? undefined : placeOfWave(bytes, level, attempt.details?.waves.length ?? 1);
  return {
    path: input.path,
    diagnostics: [],
    play: { ...playOf(attempt, level, minLives), place },
    win: attempt.won && options.record ? attempt.replay() : undefined,
    isStale: (replay) => isStale(replay, setup),
  };
}
