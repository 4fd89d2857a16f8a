export { type Attempt, findWin, playLevel } from "./find-win.js";
export { createBot, STYLES, type Style } from "./greedy-bot.js";
