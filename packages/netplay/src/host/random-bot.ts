import { createRandom, pick } from "@gridcade/random";
import type { Input, Seed } from "@gridcade/render-loop";
import type { CheckedGame } from "../game.js";
import { type Commands, heldAfter, NONE } from "../protocol/held.js";

const CHOICES_PER_SECOND = 3;

/** For a game that brings no bot: now and then it picks one of the game's `moves`, and holds its keys down. */
export function randomBot(game: CheckedGame, seat: number, seed: Seed): Input<object> {
  const random = createRandom(seed, `bot ${seat}`);
  const every = Math.ceil(game.ticksPerSecond / CHOICES_PER_SECOND);
  let commands: Commands = NONE;
  return {
    sample(state, tick) {
      const moves = tick % every === 0 ? game.moves?.(state, seat) : undefined;
      commands = moves?.length ? pick(random, moves) : heldAfter(commands);
      return commands.map((command) => ({ ...command, seat }));
    },
  };
}
