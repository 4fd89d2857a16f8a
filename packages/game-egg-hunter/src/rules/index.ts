export type { GameEvent, Refusal } from "./events.js";
export { eggHunter, type MapFile, type Setup, setupFor } from "./game.js";
export { NUMBERS, TICKS_PER_SECOND } from "./numbers.js";
export { availableAct, landOf, nearestCell, quotasOf } from "./queries.js";
export { decodeSave, encodeSave, type SavedGame } from "./save-file.js";
export { startingAt } from "./start-at.js";
export { type Command, DIRECTIONS, type State } from "./state.js";
export { sameName } from "./world.js";
