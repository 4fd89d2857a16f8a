export { createBot } from "./greedy-bot.js";
export { findWin, type Progress, playtest, type Standing } from "./playtest.js";
