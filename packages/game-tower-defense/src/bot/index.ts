export { bestTileFor } from "../rules/sites.js";
export type { Standing } from "./checkpoint.js";
export type { Details } from "./details.js";
export { DEFAULT_BUDGET } from "./effort.js";
export { createBot, greedyWins } from "./greedy-bot.js";
export { createParade } from "./parade.js";
export { search, searchKeeping } from "./search.js";
