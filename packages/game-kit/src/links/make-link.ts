import type { Replay, Seed } from "@gridcade/render-loop";
import { packRun } from "../scores/packed-run.js";
import { encodeLink, LinkError, MAX_RUN_HOURS, MAX_TITLE_LENGTH } from "./link-format.js";

/** What a link is to carry. */
export interface Sharing {
  readonly game: { readonly name: string; readonly ticksPerSecond?: number };
  readonly title: string;
  /** As the game's `pack` gives it, if its links have one. */
  readonly setup: unknown;
  /** Without one, or a `replay`, each game from the link has a seed of its own. */
  readonly seed?: Seed;
  /** The game to beat, on that setup. */
  readonly replay?: Replay;
  /** Whose game it is; 0 by default. */
  readonly seat?: number;
}

export function checkLength({ ticksPerSecond = 60 }: Sharing["game"], ticks: number): void {
  if (ticks > MAX_RUN_HOURS * 3600 * ticksPerSecond)
    throw new LinkError("tooLarge", `its game is longer than the limit of ${MAX_RUN_HOURS} hours`);
}

/**
 * The fragment of a link, less its `#`.
 *
 * @throws Error past a limit.
 */
export async function makeLink({ game, title, setup, seed, replay, seat }: Sharing): Promise<string> {
  if (replay) checkLength(game, replay.ticks);
  return encodeLink({
    game: game.name,
    title: [...title].slice(0, MAX_TITLE_LENGTH).join(""),
    setup,
    seat: seat || undefined,
    ...(replay ? { run: packRun(replay) } : { seed }),
  });
}
