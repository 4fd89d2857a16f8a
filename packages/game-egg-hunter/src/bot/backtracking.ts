import { eggsWarming } from "../rules/queries.js";
import type { Choice, Hunter, Obstacle } from "./hunter.js";
import type { Playthrough } from "./playthrough.js";

/** A game that was won, or given up. */
export interface Ending {
  readonly game: Playthrough;
  readonly ending: "won" | Obstacle;
  /** The one-way passages that it took. */
  readonly oneWay: number;
}

const scoreOf = ({ game: { state } }: Ending): number => 3 * state.hatched + 2 * eggsWarming(state) + state.player.eggs;

/** A win before any other, and the shorter of two; or else the one that came nearer. The first, of equals. */
export function better(first: Ending | undefined, second: Ending): Ending {
  if (!first) return second;
  if (first.ending === "won") return second.ending === "won" && second.game.ticks < first.game.ticks ? second : first;
  return second.ending === "won" || scoreOf(second) > scoreOf(first) ? second : first;
}

/** Plays until a win. After each dead end, `mostDeadEnds` at most, it backs up to the last fork with a choice left. */
export function playWithBacktracking(start: Hunter, mostDeadEnds: number): Ending {
  const forks: { readonly hunter: Hunter; readonly choices: Choice[]; readonly oneWay: number }[] = [];
  let best: Ending | undefined;
  let [hunter, oneWay, deadEnds] = [start, 0, 0];
  for (;;) {
    const stop = hunter.play();
    const { game } = hunter;
    if ("choices" in stop) {
      forks.push({ hunter, choices: [...stop.choices], oneWay });
    } else {
      best = better(best, { game, ending: stop.ending, oneWay });
      if (stop.ending === "won" || forks.length === 0 || ++deadEnds >= mostDeadEnds || game.budget.isSpent) return best;
    }
    const fork = forks.at(-1) as (typeof forks)[number];
    const choice = fork.choices.shift() as Choice;
    if (fork.choices.length === 0) forks.pop();
    hunter = fork.hunter.choose(choice);
    oneWay = fork.oneWay + (choice === "stay" ? 0 : 1);
  }
}
