export { type Bot, createBot, STRENGTHS, type Strength } from "./bot.js";
export { type MatchResult, playMatch } from "./match.js";
