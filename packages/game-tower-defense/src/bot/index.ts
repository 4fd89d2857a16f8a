export type { Standing } from "./checkpoint.js";
export { DEFAULT_BUDGET } from "./effort.js";
export { createBot, greedyWins } from "./greedy-bot.js";
export { type Attempt, type Progress, playtest } from "./playtest.js";
