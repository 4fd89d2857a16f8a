import type { Game, Seated } from "../game.js";

/** A source of commands, asked once a tick: the keyboard, a script. */
export interface Input<Command, State = unknown> {
  sample(state: State, tick: number): readonly Seated<Command>[];
  /** Forgets the taps made while time stood still. */
  flush?(): void;
  /** A loop tells it where its game is drawn, so that keys are left to the page while that is scrolled out of sight. */
  showOn?(canvas: HTMLCanvasElement): void;
}

/**
 * A program that plays one seat. In a game with `viewFor` it is given that seat's view, and otherwise the state.
 *
 * @example const bot = { seat: 1, sample: ({ ball, bats }) => [{ action: ball.y < bats[1].y ? "up" : "down" }] };
 */
export interface Bot<Command, SeatView = unknown> {
  readonly seat: number;
  sample(view: SeatView, tick: number): readonly Command[];
}

export type Player<Command, State, SeatView> = Input<Command, State> | Bot<Command, SeatView>;

/**
 * The commands that inputs and bots give on one tick, in their order. A loop does this for its `input`.
 *
 * @example run.step(sampleInputs(game, bots, run.state, run.tick));
 */
export function sampleInputs<State, Command, SeatView>(
  game: Pick<Game<State, unknown, unknown, unknown, SeatView>, "viewFor">,
  players: readonly Player<Command, NoInfer<State>, NoInfer<SeatView>>[],
  state: State,
  tick: number,
): Seated<Command>[] {
  return players.flatMap((player) => {
    // A script in JavaScript may give nothing on a quiet tick.
    if (!("seat" in player)) return player.sample(state, tick) ?? [];
    const { seat } = player;
    const view = game.viewFor ? game.viewFor(state, seat) : (state as unknown as SeatView);
    return (player.sample(view, tick) ?? []).map((command) => ({ seat, ...command }));
  });
}
