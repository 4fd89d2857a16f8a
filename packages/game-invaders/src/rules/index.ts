export { ACTIONS, type Action, type Command } from "./commands.js";
export { waveOf } from "./enemies.js";
export type { GameEvent } from "./events.js";
export { invaders } from "./game.js";
export { NUMBERS, type Numbers, toTicks } from "./numbers.js";
export type { State } from "./state.js";
