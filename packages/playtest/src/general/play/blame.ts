import { type Level, Player } from "./player.js";
import { runStraight } from "./straight-run.js";

/** Does work with a player. If the rules throw, they are played again from the start, for a `RulesError` that says where. */
export function blaming<Result>(player: Player, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return runStraight(player.level, player.route(), { error }) as never;
  }
}

/** @throws RulesError */
export function playerOf(level: Level): Player {
  try {
    return new Player(level);
  } catch (error) {
    return runStraight(level, [], { error }) as never;
  }
}
