import type { Level } from "@gridcade/tdl-parser";
import { DEFAULT_BUDGET } from "../bot/effort.js";
import { tryFirstPlan } from "../bot/local-search.js";
import { healthFactorOf, spareOf } from "../bot/spare.js";
import { taskFor } from "../bot/task.js";
import { setupFor } from "../rules/setup.js";
import { type Difficulty, GRADES } from "./difficulties.js";

/** A playtest's difficulties are fifths of its `spare`, which is rounded to hundredths. */
const BAND = 0.2;
const NEAR_ENOUGH = BAND / 2 - 0.005;
/** How many times the waves are sized before the nearest level is taken. It bounds the work. */
const ROUNDS = 3;
/** The factor on health that is taken to be beaten on a level that the bot lost. */
const LOST = 0.8;
/** A level that is won after this many steps of easing need not be sized again. */
const NEAR_WIN = 2;

/** The search opens with this very game and stops at its first win, so `playtest` wins whatever this wins. */
function isWon(level: Level): boolean {
  return tryFirstPlan(taskFor(setupFor(level), 1, DEFAULT_BUDGET)).best.ending.reason === "won";
}

/** The level with a little more gold and life at each step, up to the first that is won. */
function easedToWin(level: Level, steps: number): Level | undefined {
  if (isWon(level)) return level;
  return steps > 0 ? easedToWin({ ...level, money: level.money + 20, life: level.life + 1 }, steps - 1) : undefined;
}

/** Has the waves sized with one margin after another, until a playtest would rate the level at the difficulty. */
export function tune(difficulty: Difficulty, levelWith: (margin: number) => Level): Level {
  const wanted = 1 - BAND * (difficulty - 0.5);
  const rounds: { level: Level; margin: number; tooHard: boolean; miss: number }[] = [];
  for (let { margin } = GRADES[difficulty]; rounds.length < ROUNDS; ) {
    const sized = levelWith(margin);
    const won = easedToWin(sized, NEAR_WIN);
    const spare = won ? spareOf(taskFor(setupFor(won), 1, DEFAULT_BUDGET)) : 0;
    // The two ends of the scale belong to their bands.
    const miss = won ? Math.abs(Math.min(0.99, Math.max(0.01, spare)) - wanted) : Number.POSITIVE_INFINITY;
    if (won && miss < NEAR_ENOUGH) return won;
    const tooHard = spare < wanted;
    const otherSide = rounds.findLast((round) => round.tooHard !== tooHard);
    rounds.push({ level: won ?? sized, margin, tooHard, miss });
    // The rating moves about as the square of the margin.
    const correction = healthFactorOf(wanted) / (won ? healthFactorOf(spare) : LOST);
    margin = otherSide ? Math.sqrt(margin * otherSide.margin) : margin * Math.sqrt(correction);
  }
  const nearest = rounds.reduce((best, next) => (next.miss <= best.miss ? next : best));
  // This ends, at the latest, when there are more lives than monsters.
  return easedToWin(nearest.level, Number.POSITIVE_INFINITY) as Level;
}
