export { searchInParallel } from "./general/general-search.js";
export { DEFAULT_BUDGET, MOST_WORKERS } from "./general/rounds.js";
export { createSearchWorker, type SearchReply, type SearchRequest } from "./general/search-worker.js";
export type { Play } from "./play.js";
export { type Playtest, type PlaytestOptions, playtest } from "./playtest.js";
export type { Rating } from "./rating.js";
export { RulesError } from "./rules-error.js";
export type { Attempt, Progress, Search, SearchTask, Verdict } from "./search.js";
