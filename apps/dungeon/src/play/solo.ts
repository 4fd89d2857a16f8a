import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  dungeon,
  type GameEvent,
  NUMBERS,
  type Seat,
  type Setup,
  SHEPHERD,
  type State,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { createLoop, type Loop, type LoopOptions } from "@gridcade/render-loop";
import type { Progress } from "../progress.js";

export type Match = Loop<State, Command, Setup>;

export function otherSeat(seat: Seat): Seat {
  return seat === SHEPHERD ? TRAPPER : SHEPHERD;
}

interface MatchOptions
  extends Omit<LoopOptions<State, Command, Setup, GameEvent>, "game" | "setup" | "input" | "seed"> {
  readonly seed: string;
  readonly lesson: boolean;
  /** Who plays each seat but the player's. */
  readonly bots: Partial<Record<Seat, Progress["rival"]>>;
}

/** Runs the rules in this page. Each bot is shown its seat's view, as a player would be. */
export function startMatch({ bots, lesson, ...options }: MatchOptions): Match {
  const seated = ([SHEPHERD, TRAPPER] as const).flatMap((seat): [Seat, ReturnType<typeof createBot>][] => {
    const strength = bots[seat];
    return strength && strength !== "none" ? [[seat, createBot(seat, strength, options.seed)]] : [];
  });
  return createLoop({
    game: dungeon,
    setup: { numbers: NUMBERS, trapper: bots[TRAPPER] !== "none", lesson },
    input: {
      sample: (state: State) =>
        seated.flatMap(([seat, bot]) =>
          bot.sample(viewFor(state, seat), state.tick).map((command) => ({ ...command, seat })),
        ),
    },
    ...options,
  }).start();
}
