import { type CommandRun, createRun, hashState, type Outcome, type Seated } from "@gridcade/render-loop";
import type { Play } from "../../play.js";
import { RulesError } from "../../rules-error.js";
import { isSameJson } from "../../same-json.js";
import { Offer } from "./moves.js";
import { outcomeOf } from "./outcome.js";
import type { Level } from "./player.js";
import type { Route } from "./trails.js";

export interface StraightRun extends Play<object> {
  readonly outcome: Outcome | undefined;
}

/**
 * Plays a route from `init` as a player would, with no copy of a state, and writes down its commands.
 *
 * @param after What went wrong at the end of the route in a search, to find which of the game's functions is at fault.
 * @throws RulesError
 */
export function runStraight({ game, setup, seed }: Level, route: Route, after?: { error: unknown }): StraightRun {
  const commands: [number, number, Seated<object>[]][] = [];
  let ticks = 0;
  function call<Result>(member: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new RulesError(member, { commands: commands as CommandRun<unknown>[], ticks }, error);
    }
  }
  const run = call("init", () => createRun(game, { setup, seed }));
  const outcomeNow = (): Outcome | undefined => call("outcome", () => outcomeOf(game, run.state));
  const offerNow = (): Offer => call("moves", () => new Offer(game, run.state));
  let outcome = outcomeNow();
  for (const move of route) {
    if (outcome) break;
    const offer = offerNow();
    const given = call("moves", () => JSON.parse(JSON.stringify(offer.commandsOf(move))));
    const last = commands.at(-1);
    ticks++;
    if (last && last[0] + last[1] === ticks && isSameJson(last[2], given)) last[1]++;
    else if (given.length > 0) commands.push([ticks, 1, given]);
    call("step", () => run.step(offer.commandsOf(move)));
    outcome = outcomeNow();
  }
  if (after) {
    if (!outcome) offerNow();
    call("progress", () => game.progress?.(run.state, 0));
    call("save", () => hashState(game.save(run.state)));
    call("load", () => run.fork());
    const cause = `${(after.error as Error)?.message}, but only in a state that was saved and loaded`;
    throw new RulesError("load", { commands, ticks }, new Error(cause, { cause: after.error }));
  }
  return { commands, ticks, outcome };
}
