export { type Command, commandSchema, seatOf } from "./commands.js";
export { luckOf } from "./dice.js";
export type { GameEvent } from "./events.js";
export { dungeon } from "./game.js";
export * from "./kinds.js";
export { MOST_CREATURES, NUMBERS, type Numbers, numbersSchema, TICKS_PER_SECOND } from "./numbers.js";
export { chooseActor } from "./orders.js";
export { legalCells, type Objection, objectionTo } from "./placing.js";
export {
  frontierOf,
  isLit,
  type SeatView,
  type SeenCreature,
  type SeenMonster,
  type SeenThing,
  type Walker,
} from "./seat-view.js";
export type { Setup, State } from "./state.js";
export { TARGETS, type Target, targetOf, verbFor } from "./verbs.js";
export { eventsFor, viewFor } from "./views.js";
export { distance, indexOf, least, thinOut } from "./walking.js";
