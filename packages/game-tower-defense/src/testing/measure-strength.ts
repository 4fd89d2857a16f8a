import { greedyWins } from "../bot/index.js";
import { generateLevel, marginOf, searchWins } from "./strength.js";

const LEVELS = 12;
/** Apart from the low seeds, which the tests use and the search's settings were chosen on. */
const FIRST_SEED = 101;

let product = 1;
for (let seed = FIRST_SEED; seed < FIRST_SEED + LEVELS; seed++) {
  const level = generateLevel(seed);
  const greedy = marginOf(level, greedyWins);
  const ours = marginOf(level, searchWins, [greedy * 0.9, greedy * 2.8], 4);
  product *= ours / greedy;
  console.log(
    `level ${seed}: greedy ${greedy.toFixed(2)}, search ${ours.toFixed(2)}, ${(ours / greedy).toFixed(2)} times`,
  );
}
console.log(`geometric mean: ${(product ** (1 / LEVELS)).toFixed(2)} times`);
