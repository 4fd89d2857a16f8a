// The figures of docs/search.md.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_BUDGET } from "@gridcade/playtest";
import { createRandom } from "@gridcade/random";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { type Level, Player } from "../../../playtest/src/general/play/player.js";
import { RandomHand } from "../../../playtest/src/general/play/random-hand.js";
import { breadthFirst } from "../../../playtest/src/general/sweep/frontiers.js";
import { wholeState } from "../../../playtest/src/general/sweep/outlines.js";
import { Sweep } from "../../../playtest/src/general/sweep/sweep.js";
import { openFixture } from "../../../playtest/src/testing/fixture-games.js";
import { type Figure, figure, type Suite } from "../measure.js";

const CLI = join(ROOT, "packages/cli/dist/cli.js");
const TUNED_ON = ["platformer", "crates", "lander", "magpie", "collie"];
const HELD_OUT = ["hayrick", "kiln", "marshal"];
const LONGEST_RANDOM_GAME = 10_000;
const BREADTH_FIRST_BYTES = 1e9;

/** Game after game from the start, with moves that are tapped in some and held in others. */
function isWonAtRandom(level: Level): boolean {
  const player = new Player(level);
  const random = createRandom(0);
  while (player.spent < DEFAULT_BUDGET && player.outcome !== "won") {
    const hand = new RandomHand(random, [1, 8, 32]);
    player.returnTo(player.start);
    while (player.tick < LONGEST_RANDOM_GAME && !player.outcome) player.step(hand.next(player.offer()));
  }
  return player.outcome === "won";
}

function isWonBreadthFirst(level: Level): boolean {
  return (
    new Sweep(new Player(level), breadthFirst, [wholeState], BREADTH_FIRST_BYTES).advance(DEFAULT_BUDGET) === "won"
  );
}

/** By the built command, on all the cores that there are. */
function byOurs(name: string): Figure {
  const folder = join(ROOT, "fixtures/games", name);
  const module = join(folder, readdirSync(folder).find((file) => file.startsWith("game.")) as string);
  const results = readdirSync(join(folder, "levels"))
    .sort()
    .map((level, at) => {
      const began = performance.now();
      const words = [CLI, "playtest", "--game", module, join(folder, "levels", level), "--format", "json"];
      const [{ verdict, spent, ticks, rating }] = JSON.parse(String(spawnSync(process.execPath, words).stdout)).files;
      const time = figure((performance.now() - began) / 1000, " s");
      const win = rating ? `, ${ticks} ticks long, spare ${rating.spare}` : "";
      const result = `${at + 1}: ${verdict} in ${figure(spent / 1e6, "M")} and ${time}${win}`;
      console.error(`  ${name} ${result}`);
      return result;
    });
  return { work: `playtest ${name}`, result: results.join("; ") };
}

function byRival(work: string, levels: readonly Level[], isWon: (level: Level) => boolean): Figure {
  const result = `wins levels ${levels.flatMap((level, at) => (isWon(level) ? [at + 1] : [])).join(", ") || "none"}`;
  console.error(`  ${work} ${result}`);
  return { work, result };
}

async function levelsOf(name: string): Promise<Level[]> {
  const { game, setups } = await openFixture(name);
  return setups.map((setup) => ({ game, setup, seed: 0 }));
}

export const run: Suite = async () => {
  if (!existsSync(CLI)) throw new Error("this suite runs the built command: run pnpm build first");
  const figures = [...HELD_OUT, ...TUNED_ON].map(byOurs);
  for (const name of HELD_OUT) {
    const levels = await levelsOf(name);
    figures.push(byRival(`random play on ${name}`, levels, isWonAtRandom));
    figures.push(byRival(`breadth-first search on ${name}`, levels, isWonBreadthFirst));
  }
  return figures;
};
