import { type NetworkGame, SPECTATOR } from "@gridcade/netplay";
import {
  type Command,
  dungeon,
  eventsFor,
  type GameEvent,
  type SeatView,
  type Setup,
  SHEPHERD,
  type State,
  seatOf,
  TRAPPER,
  viewFor,
} from "../rules/index.js";
import { eventsSchema, isView } from "./view-schema.js";

/** Only what both players know: the shepherd's view, less where its orders lead. */
function spectatorView(state: State): SeatView {
  const view = viewFor(state, SHEPHERD);
  return { ...view, creatures: view.creatures.map(({ goal: _, exploring: __, ...creature }) => creature) };
}

/** The dungeon, with what a host and a page must know of it to play over a network. */
export const networkDungeon: NetworkGame<State, Command, Setup, GameEvent, SeatView> = {
  ...dungeon,
  spectators: true,
  viewFor: (state, seat) =>
    seat === SPECTATOR ? spectatorView(state) : viewFor(state, seat === TRAPPER ? TRAPPER : SHEPHERD),
  eventsFor: (state, seat, events) => eventsFor(state, seat === TRAPPER ? TRAPPER : SHEPHERD, events),
  allows: (command, seat) => seatOf(command) === seat,
  accepts: (view, events, before) => isView(view, before) && eventsSchema.safeParse(events).success,
};
