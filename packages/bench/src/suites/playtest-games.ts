// The figures of docs/search.md.
import { DEFAULT_BUDGET, playtest } from "@gridcade/playtest";
import { createRandom } from "@gridcade/random";
import { type Level, Player } from "../../../playtest/src/general/play/player.js";
import { RandomHand } from "../../../playtest/src/general/play/random-hand.js";
import { breadthFirst } from "../../../playtest/src/general/sweep/frontiers.js";
import { wholeState } from "../../../playtest/src/general/sweep/outlines.js";
import { Sweep } from "../../../playtest/src/general/sweep/sweep.js";
import { openFixture } from "../../../playtest/src/testing/fixture-games.js";
import { type Figure, figure, now, type Suite } from "../measure.js";

const TUNED_ON = ["platformer", "crates", "lander", "magpie"];
const HELD_OUT = ["collie", "kiln", "marshal"];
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

function byOurs(name: string, levels: readonly Level[]): Figure {
  const results = levels.map(({ game, setup }, at) => {
    const began = now();
    const { verdict, spent, ticks, rating } = playtest(game, { setup });
    const win = rating ? `, ${ticks} ticks long, spare ${rating.spare}` : "";
    const result = `${at + 1}: ${verdict} in ${figure(spent / 1e6, "M")} and ${figure((now() - began) / 1000, " s")}${win}`;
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
  const figures: Figure[] = [];
  for (const name of [...HELD_OUT, ...TUNED_ON]) figures.push(byOurs(name, await levelsOf(name)));
  for (const name of HELD_OUT) {
    const levels = await levelsOf(name);
    figures.push(byRival(`random play on ${name}`, levels, isWonAtRandom));
    figures.push(byRival(`breadth-first search on ${name}`, levels, isWonBreadthFirst));
  }
  return figures;
};
