export { type Bot, createBot, STRENGTHS, type Strength, withDiceHidden } from "./bot.js";
export { type MatchResult, playMatch } from "./match.js";
