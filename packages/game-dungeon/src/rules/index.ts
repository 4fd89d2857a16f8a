export { type Command, commandSchema, MOST_CREATURES, seatOf } from "./commands.js";
export type { GameEvent } from "./events.js";
export * from "./kinds.js";
export { isLit, type SeatView, type SeenCreature, type SeenMonster, type SeenThing, type Walker } from "./seat-view.js";
export const TICKS_PER_SECOND = 10;
