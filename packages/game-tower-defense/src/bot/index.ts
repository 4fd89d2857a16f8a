export type { Standing } from "./checkpoint.js";
export { DEFAULT_BUDGET } from "./effort.js";
export { createBot, greedyWins } from "./greedy-bot.js";
export { createParade } from "./parade.js";
export { type Attempt, type Progress, playtest } from "./playtest.js";
export { bestTileFor } from "./sites.js";
