export { invaders } from "./game.js";
export { NUMBERS, type Numbers } from "./numbers.js";
export { ACTIONS, type Action, type Command, type GameEvent, type State } from "./state.js";
