export { createPairFinder, type PairFinder } from "./boxes/pair-finder.js";
export { type Box, overlaps, sweep } from "./boxes/sweep.js";
