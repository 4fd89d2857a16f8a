import { printable } from "@gridcade/diagnostics";
import { createRun, defineGame, hashState, parseReplay, type Replay, type Seed } from "@gridcade/render-loop";
import { type PackedRun, unpackRun } from "../scores/packed-run.js";
import { type Rival, rivalOf } from "../scores/rival.js";
import type { ScoredGame } from "../scores/scoring.js";
import { decodeLink, LinkError, MAX_TITLE_LENGTH } from "./link-format.js";
import { checkLength } from "./make-link.js";

/** What a link holds, checked against the game's schemas. Its setup is a stranger's, numbers and all. */
export interface Shared<Command = unknown, Setup = unknown> {
  /** The link's own, so that its game saves itself and replaces no other. */
  readonly slot: string;
  readonly title: string;
  readonly setup: Setup;
  /** None for a level alone. */
  readonly seed: Seed | undefined;
  /** The one that the sender played. */
  readonly seat: number;
  readonly rival?: Rival<Command, Setup>;
}

export interface LinkReading<State, Command, Setup, Event> extends ScoredGame<State, Command, Setup, Event> {
  /** Makes a setup of what `pack` gave, or of a stranger's forgery of that. What it throws is shown as the cause. */
  unpack?(packed: unknown): NoInfer<Setup> | Promise<NoInfer<Setup>>;
}

/** A level with no game is checked as a replay of no ticks. */
const noRun = (seed: Seed = 0): PackedRun => ({
  ...{ rulesVersion: 1, seed, ticks: 0, hashEvery: 1, hashes: [""] },
  ...{ gaps: [], counts: [], commands: [] },
});

const FAULTS: Readonly<Record<string, LinkError["fault"]>> = {
  "replay-too-large": "tooLarge",
  "replay-too-new": "tooNew",
};

async function failingAs<Result>(fault: LinkError["fault"], work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(fault, String(Object(error).message ?? error));
  }
}

/** Takes the parts of the route after `link`. @throws LinkError */
export async function openLink<State, Command, Setup, Event>(
  options: LinkReading<State, Command, Setup, Event>,
  parts: readonly string[],
  progress?: { signal: AbortSignal; onProgress(fraction: number): void },
): Promise<Shared<Command, Setup>> {
  const game = defineGame(options.game);
  const content = await decodeLink(parts);
  const { run, seed = run?.seed, seat = 0 } = content;
  if (content.game !== game.name)
    throw new LinkError("otherGame", `it is for "${content.game.slice(0, 40)}", not for "${game.name}"`);
  if (seat < 0 || seat >= game.seats) throw new LinkError("damaged", `the game has no seat ${seat}`);
  checkLength(game, run?.ticks ?? 0);
  const given = await failingAs("noLevel", () => (options.unpack ? options.unpack(content.setup) : content.setup));
  const replay = await failingAs("damaged", (): Replay<Command, Setup> => {
    const { replay, diagnostics } = parseReplay(unpackRun(run ?? noRun(seed), game.name, given), game);
    const [{ code = "", message = "" } = {}] = diagnostics;
    if (!replay) throw new LinkError(FAULTS[code] ?? "damaged", message.replace("the replay is damaged: ", ""));
    // This finds a setup that fits its schema, and that the game still cannot take.
    createRun(game, { setup: structuredClone(replay.setup), seed: replay.seed } as never);
    return replay;
  });
  const rival = run && (await failingAs("damaged", () => rivalOf(options, replay, { seat, ...progress })));
  if (run && !rival) throw new LinkError("differs", "its game does not play as it was recorded");
  return {
    slot: `link/${hashState(content)}`,
    title: printable([...content.title].slice(0, MAX_TITLE_LENGTH).join("")),
    setup: replay.setup,
    seed: run ? run.seed : seed,
    seat,
    rival,
  };
}
