export { findWin } from "./find-win.js";
export { createBot } from "./greedy-bot.js";
