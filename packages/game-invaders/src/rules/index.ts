export { ACTIONS, type Action, type Command } from "./commands.js";
export { waveOf } from "./enemies.js";
export type { GameEvent } from "./events.js";
export { invaders, invadersForTwo } from "./game.js";
export { NUMBERS, NUMBERS_FOR_TWO, type Numbers, toTicks } from "./numbers.js";
export { craftsOf, type State } from "./state.js";
