export { createBot, withDiceHidden } from "./bot.js";
export { type MatchResult, playMatch } from "./match.js";
export { standIn } from "./stand-in.js";
export { STRENGTHS, type Strength } from "./strengths.js";
