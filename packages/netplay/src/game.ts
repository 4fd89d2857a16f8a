import { type ActionCommand, defineGame, type Game } from "@gridcade/render-loop";

export const MOST_SEATS = 8;
/** The seat of one who only watches. */
export const SPECTATOR = -1;

/** A game, and what more it may say about itself for play over a network. All of that is optional. */
export interface NetworkGame<State, Command = ActionCommand, Setup = undefined, Event = unknown, SeatView = State>
  extends Game<State, Command, Setup, Event, SeatView> {
  /** Whether that seat may give this command. By default any seat may give any. */
  allows?(command: Command, seat: number): boolean;
  /** With `viewFor`: those of a tick's events that a seat may know of. Without it, none is sent. */
  eventsFor?(state: State, seat: number, events: readonly Event[]): Event[];
  /** With `viewFor`: it and `eventsFor` give the seat `SPECTATOR` no secret, so anyone may watch. */
  readonly spectators?: boolean;
  /** With `viewFor`: a page's check of what a host sent. `before` is the last view that passed. */
  accepts?(view: unknown, events: readonly unknown[], before: SeatView | undefined): boolean;
  /** With rollback: what tells one event from another, whatever its tick. By default, all of it but `x` and `y`. */
  eventKey?(event: Event): string;
}

/** A game whose types do not matter to the code that carries it. */
export type AnyGame = NetworkGame<unknown, object, unknown, unknown, unknown>;
export type CheckedGame = AnyGame & { readonly seats: number };

/** Gives a game its defaults. @throws if it cannot be played in a match. */
export function checkGame(given: AnyGame): CheckedGame {
  if (typeof given !== "object" || given === null) throw new TypeError("a match needs a game, as defineGame gives");
  const game = defineGame(given);
  if (game.seats > MOST_SEATS)
    throw new RangeError(`a match has ${MOST_SEATS} seats at most; "${game.name}" has ${game.seats}`);
  if (!game.outcome) throw new TypeError(`"${game.name}" needs an outcome(state, seat), by which a match ends`);
  return game;
}
