export { type Command, commandSchema, seatOf } from "./commands.js";
export { comparedNumbers } from "./compared-numbers.js";
export { luckOf } from "./dice.js";
export type { GameEvent } from "./events.js";
export { type Forecast, forecast, forecastUnderWay } from "./forecast.js";
export { dungeon } from "./game.js";
export * from "./kinds.js";
export { hearersOf } from "./knock.js";
export { bendsIn } from "./moves.js";
export { DICE_SHOWN, MOST_CREATURES, NUMBERS, type Numbers, numbersSchema, TICKS_PER_SECOND } from "./numbers.js";
export { chooseActor } from "./orders.js";
export { legalCells, type Objection, objectionTo } from "./placing.js";
export { type PostMortem, postMortem, type Toll } from "./post-mortem.js";
export {
  type Choice,
  type Fallen,
  frontierOf,
  isLit,
  type Roll,
  type SeatView,
  type SeenCreature,
  type SeenMonster,
  type SeenThing,
  type Walker,
  type Wound,
} from "./seat-view.js";
export { CHARGES, FLOCKS, KNOCK, type Member, type Setup, type SetupChoices, setupFor } from "./setup.js";
export type { State } from "./state.js";
export { TARGETS, type Target, targetOf, verbFor } from "./verbs.js";
export { eventsFor, viewFor } from "./views.js";
export { distance, heartOf, indexOf, least, thinOut } from "./walking.js";
