import type { Seated } from "@gridcade/render-loop";
import type { AnyGame, Move } from "../../game.js";
import { isSameJson } from "../../same-json.js";

const ONLY_WAITING: readonly Move[] = [[]];

function movesOfSeat(game: AnyGame, state: unknown, seat: number): readonly Move[] {
  const moves = game.moves?.(state, seat);
  if (!Array.isArray(moves)) throw new TypeError(`it must give a list of moves, and gave ${String(moves)}`);
  for (const move of moves)
    if (!Array.isArray(move))
      throw new TypeError('each move must be a list of commands, as in [[], [{ action: "left" }]]');
  // Time passes for a player who can do nothing.
  return moves.length > 0 ? moves : ONLY_WAITING;
}

/** All that the seats can do together on one tick. Moves are numbered, so that the combinations are never listed. */
export class Offer {
  readonly count: number;
  /** How many moves the game had to list. */
  readonly listed: number;
  private readonly bySeat: (readonly Move[])[];

  constructor(game: AnyGame, state: unknown) {
    const first = movesOfSeat(game, state, 0);
    this.bySeat = [first];
    this.count = first.length;
    this.listed = first.length;
    for (let seat = 1; seat < game.seats; seat++) {
      const moves = movesOfSeat(game, state, seat);
      this.bySeat.push(moves);
      this.count *= moves.length;
      this.listed += moves.length;
    }
  }

  /** Whether no command holds an object, which the rules might keep and change. */
  get isFlat(): boolean {
    return this.bySeat.flat(2).every((command) => Object.values(command).every((value) => !(value instanceof Object)));
  }

  /** New objects, as the rules may keep a command in the state and change it. */
  commandsOf(move: number): Seated<object>[] {
    const commands: Seated<object>[] = [];
    for (let seat = 0, rest = move; seat < this.bySeat.length; seat++) {
      const moves = this.bySeat[seat] as readonly Move[];
      for (const command of moves[rest % moves.length] as Move) commands.push({ seat, ...command });
      rest = Math.floor(rest / moves.length);
    }
    return commands;
  }

  /** The number here of a move of another offer, or -1 if it cannot be made now. */
  find(other: Offer, move: number): number {
    if (other === this) return move;
    let found = 0;
    for (let seat = 0, rest = move, scale = 1; seat < this.bySeat.length; seat++) {
      const [theirs, ours] = [other.bySeat[seat] as readonly Move[], this.bySeat[seat] as readonly Move[]];
      const was = rest % theirs.length;
      const at = isSameJson(theirs[was], ours[was]) ? was : ours.findIndex((one) => isSameJson(one, theirs[was]));
      if (at < 0) return -1;
      found += at * scale;
      scale *= ours.length;
      rest = Math.floor(rest / theirs.length);
    }
    return found;
  }

  /** The move in which no seat does anything, or -1. */
  waiting(): number {
    let found = 0;
    let scale = 1;
    for (const moves of this.bySeat) {
      const at = moves.findIndex((move) => move.length === 0);
      if (at < 0) return -1;
      found += at * scale;
      scale *= moves.length;
    }
    return found;
  }
}
