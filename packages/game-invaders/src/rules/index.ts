export { invaders } from "./game.js";
export { NUMBERS, type Numbers } from "./numbers.js";
export type { Action, Command, GameEvent, State } from "./state.js";
