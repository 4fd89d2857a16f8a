import { search } from "@gridcade/game-tower-defense/bot";
import { BUILT_IN_MUSIC, checkLevel } from "@gridcade/game-tower-defense/check";
import { DIFFICULTIES, type Difficulty, generateLevel } from "@gridcade/game-tower-defense/generate";
import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { playtest } from "@gridcade/playtest";
import { formatTdl } from "@gridcade/tdl-parser";
import { casualWins } from "../../../game-tower-defense/src/testing/casual-bot.js";
import { type Figure, ms, now, type Suite } from "../measure.js";
import { mean, median } from "../statistics.js";

const SEEDS = 100;
/** The casual bot plays each level once with each. */
const SKILLS = [0.1, 0.3, 0.5, 0.7, 0.9];

const percent = (flags: readonly boolean[]): string => `${Math.round(100 * mean(flags.map(Number)))} %`;

function measure(difficulty: Difficulty): Figure[] {
  const levels = Array.from({ length: SEEDS }, (_, index) => {
    // The generator and the casual bot were tuned on other seeds than these: keep it so, or the figures flatter them.
    const seed = `measure-${index}`;
    const began = now();
    const level = generateLevel({ seed, difficulty });
    const time = now() - began;
    const setup = setupFor(level);
    const { won, rating } = playtest(towerDefense, { setup, search });
    const { diagnostics } = checkLevel(formatTdl(level), { hasMusic: (path) => BUILT_IN_MUSIC.has(path) });
    const casual = SKILLS.map((skill) => casualWins(setup, skill, `${seed} ${skill}`));
    return { time, won, clean: diagnostics.length === 0, rated: rating?.difficulty, casual };
  });
  const times = levels.map(({ time }) => time).sort((a, b) => a - b);
  const ratings = DIFFICULTIES.map((rating) => levels.filter(({ rated }) => rated === rating).length);
  const bySkill = SKILLS.map((_, at) => percent(levels.map(({ casual }) => casual[at] === true)));
  return Object.entries({
    "won by playtest": percent(levels.map(({ won }) => won)),
    "with no warning": percent(levels.map(({ clean }) => clean)),
    "rated 1 to 5": ratings.join(", "),
    "won by the casual bot": `${percent(levels.flatMap(({ casual }) => casual))}; by skill ${bySkill.join(", ")}`,
    "made in": `${ms(median(times))}; 95 % within ${ms(times[0.95 * SEEDS - 1] as number)}, all within ${ms(Math.max(...times))}`,
  }).map(([what, result]) => ({ work: `difficulty ${difficulty}, ${what}`, result }));
}

export const run: Suite = async () => DIFFICULTIES.flatMap(measure);
