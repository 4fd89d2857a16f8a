export { bestTileFor } from "../rules/sites.js";
export type { Standing } from "./checkpoint.js";
export { DEFAULT_BUDGET } from "./effort.js";
export { createBot, greedyWins } from "./greedy-bot.js";
export { createParade } from "./parade.js";
export { type Playtest, type Progress, playtest } from "./playtest.js";
