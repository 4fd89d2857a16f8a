export { type Playtest, type PlaytestOptions, playtest } from "./playtest.js";
export type { Rating } from "./rating.js";
export type { Attempt, Progress, Search, SearchTask, Verdict } from "./search.js";
